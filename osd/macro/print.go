package macro

import (
	"bytes"
	"fmt"

	"tvsudoku/engine/format"
)

func printBoard(p *parser) action {
	if !p.off {
		_, _, p.err = p.places.locate(printedName(p.name, 1), writing)
	}
	return (*run).print
}

func printedName(macro string, number int) string {
	if number == 1 {
		return macro + ".pdf"
	}
	return fmt.Sprintf("%s-%d.pdf", macro, number)
}

// print writes the numbers that show, unless an earlier run has. The macro does not name the file, so it replaces none.
func (r *run) print() error {
	var document bytes.Buffer
	record := format.Record{Game: r.visible(), Draft: true, Description: r.scene.Description}
	if err := r.PDF(r.ctx, &document, record); err != nil {
		return err
	}
	for {
		r.printed++
		name := printedName(r.Name(), r.printed)
		place, taken, err := r.folder.locate(name, writing)
		if err != nil {
			return err
		}
		had, _ := r.folder.content(place) // a file that cannot be read counts as another
		if !taken || bytes.Equal(had, document.Bytes()) {
			r.note("it goes to " + name)
			_, err := r.folder.write(name, document.Bytes())
			return err
		}
	}
}

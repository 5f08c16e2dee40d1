package reader

import (
	"cmp"
	"io"
	"io/fs"
	"path"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
	"tvsudoku/engine/format/winpath"
	"tvsudoku/internal/phrase"
)

// takeCatalogue reads Sudoku1's GridList.dat, and the files that it names.
func (p *parser) takeCatalogue(folder fs.FS) {
	category := ""
	for !p.stopped && p.Scan() {
		switch text := strings.TrimSpace(p.text()); {
		case p.unended || strings.ContainsRune(text, 0):
			p.fail(phrase.New("line %d: %w", p.number, errNoText))
		case text == "" || strings.ContainsAny(text[:1], "!=;"):
		case text[0] == '>':
			category = title.Tidy(text[1:])
		default:
			name, _ := winpath.Clean(strings.TrimRight(text, "; \t")) // one that leads out is not found
			p.takeListed(folder, name, category)
		}
	}
}

func (p *parser) takeListed(folder fs.FS, name, category string) {
	file, err := openListed(folder, name)
	if err != nil {
		p.emit(p.number, format.Record{}, err)
		return
	}
	defer file.Close()
	for r, err := range Read(file, Options{Name: name}) {
		r.Description = cmp.Or(r.Description, notation.OneLine(strings.TrimSuffix(path.Base(name), ".txt")))
		if category != "" {
			r.Description = category + ": " + r.Description
		}
		if err != nil {
			err = phrase.New("%s: %w", name, err)
		}
		p.emit(p.number, r, err)
		if p.stopped {
			return
		}
	}
}

// openListed looks in TextGrid and beside the catalogue.
func openListed(folder fs.FS, name string) (io.ReadCloser, error) {
	for _, wanted := range []string{"TextGrid/" + name + ".txt", "TextGrid/" + name, name + ".txt", name} {
		found, err := winpath.Find(folder, wanted)
		if err != nil {
			continue
		}
		if info, err := fs.Stat(folder, found); err == nil && info.Mode().IsRegular() {
			return folder.Open(found)
		}
	}
	return nil, phrase.New("there is no file %.60q, in TextGrid or beside the catalogue", name)
}

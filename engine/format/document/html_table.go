package document

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
)

type htmlTable struct {
	line      int
	rows      [][]*htmlCell
	inCell    bool
	hiddenTag atom.Atom // of the open element whose text is not shown
}

type htmlCell struct {
	text  strings.Builder
	owner owner
	box   [][]*htmlCell // the small table that it holds
}

func (t *htmlTable) openCell() *htmlCell {
	if !t.inCell {
		return nil
	}
	row := t.rows[len(t.rows)-1]
	return row[len(row)-1]
}

func (t *htmlTable) openTag(tag atom.Atom, element *tree.Node) {
	isCell := tag == atom.Td || tag == atom.Th
	if tag == atom.Tr || isCell && len(t.rows) == 0 {
		t.rows, t.inCell = append(t.rows, nil), false
	}
	switch {
	case isCell:
		t.hiddenTag = 0
		cell := &htmlCell{owner: ownerByWords(element.Get("class").Value())}
		t.rows[len(t.rows)-1] = append(t.rows[len(t.rows)-1], cell)
		t.inCell = true
	case !t.inCell:
	case tag != atom.Input && isHidden(element):
		t.hiddenTag = tag
	case tag == atom.Input && element.Get("type").Value() != "hidden" && !isHidden(element):
		cell, own := t.openCell(), player
		if element.Get("readonly", "disabled") != nil {
			own = setter
		}
		cell.text.WriteString(element.Get("value").Value())
		cell.owner = cell.owner.and(own).and(ownerByWords(element.Get("class").Value()))
	}
}

// isHidden reports whether a browser would not show an element, such as a cell's solution.
func isHidden(element *tree.Node) bool {
	style := strings.ReplaceAll(element.Get("style").Value(), " ", "")
	return element.Get("hidden") != nil || slices.Contains(strings.Fields(element.Get("class").Value()), "hidden") ||
		strings.Contains(style, "display:none") || strings.Contains(style, "visibility:hidden")
}

// closeTable takes a table as a grid, as one box of a grid, or else as lines of text.
func (p *page) closeTable() {
	t := p.openTable()
	p.tables = p.tables[:len(p.tables)-1]
	rows := joinBoxes(slices.DeleteFunc(t.rows, func(row []*htmlCell) bool { return len(row) == 0 }))
	if b, ok := boardOfTable(rows); ok {
		result := format.ResultOf(b.record(nil, &parentInfo{}))
		result.Line, result.Description = t.line, p.flushWords()
		p.emitOnce(result)
		return
	}
	const largestBox = 5
	if outer := p.openTable(); outer != nil && outer.inCell && len(rows) > 0 && len(rows) <= largestBox {
		outer.openCell().box = rows
	}
	text := p.openText()
	for _, row := range rows {
		text.WriteString("\n" + strings.Join(textsOf(row), "\t"))
	}
	text.WriteString("\n")
}

func textsOf(row []*htmlCell) (texts []string) {
	for _, cell := range row {
		texts = append(texts, strings.TrimSpace(notation.Plain(cell.text.String())))
	}
	return texts
}

// joinBoxes makes one table of a table of boxes.
func joinBoxes(rows [][]*htmlCell) (joined [][]*htmlCell) {
	for _, row := range rows {
		band := make([][]*htmlCell, len(row[0].box))
		for _, cell := range row {
			if len(cell.box) == 0 || len(cell.box) != len(band) {
				return rows
			}
			for i := range band {
				band[i] = append(band[i], cell.box[i]...)
			}
		}
		joined = append(joined, band...)
	}
	return joined
}

func boardOfTable(rows [][]*htmlCell) (b board, ok bool) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row []*htmlCell) bool { return len(row) == 1 }) // titles, borders
	var texts [][]string
	for _, row := range rows {
		texts = append(texts, textsOf(row))
	}
	texts = notation.WithoutLabels(texts)
	size := len(texts)
	if size == 0 || slices.ContainsFunc(texts, func(row []string) bool { return len(row) != size }) {
		return b, false
	}
	for i, row := range rows[len(rows)-size:] {
		for j, cell := range row[len(row)-size:] {
			written := writtenCell{symbol: texts[i][j], owner: cell.owner}
			digits := strings.Join(strings.Fields(written.symbol), "")
			if size <= 9 && len(digits) > 1 && notation.ConsistsOf(digits, notation.DigitChars[:size]) {
				written = writtenCell{notes: notation.DigitsOf(digits, engine.Classic().Size())}
			}
			b.cells = append(b.cells, written)
		}
	}
	b.cells = withBlanks(b.cells)
	return b, b.roleOf() == numbersRole
}

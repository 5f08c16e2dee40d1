package term

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"tvsudoku/engine/logic"
	"tvsudoku/osd/view"
	"tvsudoku/osd/view/layout"
)

// labelColumns is the width of a row's label. The columns' labels take one line.
const labelColumns = 2

// labelledBoard draws a board, with the labels of its rows and columns if it has any, and returns its width.
func (p *page) labelledBoard(b view.Board) int {
	if b.Labels == nil {
		return p.board(b)
	}
	inner := p.within(image.Rect(labelColumns, 1, p.width, len(p.cells)))
	label := func(x, y, line int, highlighted []int) {
		r := quiet
		if slices.Contains(highlighted, line) {
			r = warning
		}
		p.put(x, y, fmt.Sprintf("%*d", labelColumns, line+1), r)
	}
	d := decorator{inner, b.Layout()}
	for _, c := range d.Cells {
		place := layout.PlaceOf(b.Shape, c)
		x, y := d.corner(c)
		label(0, y+2, place.Y, b.Labels.Rows)
		label(x+cellColumns(b.Shape)-1, 0, place.X, b.Labels.Columns)
	}
	width := inner.board(b)
	below := textColumn{page: inner, y: extentOf(d.Board).Y + 1, width: width}
	below.paragraph(view.Card{Text: spellCandidates(b)}, normal, 2)
	return labelColumns + width
}

// spellCandidates lists the candidates of the cells that a hint has marked, since a cell has no room for them.
func spellCandidates(b view.Board) string {
	var all []string
	for c := range b.Shape.Cells() {
		if cell := b.Cells[c]; cell.InRoles() != 0 && !cell.Dim && cell.Notes.Len() > 1 {
			all = append(all, b.Shape.Name(c)+":"+b.Symbols.Spell(cell.Notes, ","))
		}
	}
	return strings.Join(all, " ")
}

// spellLinks writes a hint's links in place of arrows, as "(4)r1c1 ==> (4)r1c5 --> (4)r3c5".
func spellLinks(b view.Board) string {
	var text strings.Builder
	name := func(c logic.Candidate) string { return "(" + b.Symbols.Of(c.Digit) + ")" + b.Shape.Name(c.Cell) }
	var last logic.Candidate
	for _, l := range b.Links {
		if l.Quiet {
			continue
		}
		if l.From != last {
			text.WriteString(", " + name(l.From))
		}
		arrow := " ==> "
		if l.Kind == logic.Weak {
			arrow = " --> "
		}
		text.WriteString(arrow + name(l.To))
		last = l.To
	}
	return strings.TrimPrefix(text.String(), ", ")
}

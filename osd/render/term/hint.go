package term

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine/logic"
	"tvsudoku/osd/view"
	"tvsudoku/osd/view/layout"
)

// labelColumns is the room for a row's label. The columns' take a line.
const labelColumns = 2

// labelledBoard is board, with its labels if it has any.
func (p *page) labelledBoard(b view.Board) int {
	if b.Labels == nil {
		return p.board(b)
	}
	inner := &page{width: p.width - labelColumns, unicode: p.unicode, colour: p.colour}
	for _, line := range p.cells[1:] {
		inner.cells = append(inner.cells, line[labelColumns:])
	}
	label := func(x, y, line int, standingOut []int) {
		r := quiet
		if slices.Contains(standingOut, line) {
			r = warning
		}
		p.put(x, y, fmt.Sprintf("%*d", labelColumns, line+1), r)
	}
	decor := decor{inner, b.Layout()}
	for _, c := range decor.Cells {
		place := layout.PlaceOf(b.Shape, c)
		x, y := decor.corner(c)
		label(0, y+2, place.Y, b.Labels.Rows)
		label(x+cellColumns(b.Shape)-1, 0, place.X, b.Labels.Columns)
	}
	width := inner.board(b)
	below := pen{page: inner, y: extentOf(decor.Board).Y + 1, width: width}
	below.paragraph(view.Card{Text: spellCandidates(b)}, normal, 2)
	return labelColumns + width
}

// spellCandidates lists those of the cells that a hint has marked, which have no room for them.
func spellCandidates(b view.Board) string {
	var all []string
	for c := range b.Shape.Cells() {
		if cell := b.Cells[c]; cell.InRoles() != 0 && !cell.Dim && cell.Notes.Len() > 1 {
			all = append(all, b.Shape.Name(c)+":"+b.Symbols.Spell(cell.Notes, ","))
		}
	}
	return strings.Join(all, " ")
}

// spellLinks stands in for their arrows, as "(4)r1c1 ==> (4)r1c5 --> (4)r3c5".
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

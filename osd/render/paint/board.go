package paint

import (
	"image"

	"tvsudoku/engine"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// board draws a board in an area, and returns a rectangle of which it paints every pixel.
func (s *scene) board(a area, b view.Board) image.Rectangle {
	p := s.planOf(a, b)
	near := make([]cursorRelation, len(b.Cells))
	if b.Cursor != view.NoCursor {
		for c := range b.Shape.Peers(b.Cursor) {
			near[c] = peer
		}
		near[b.Cursor] = underCursor
	}
	cells := make([]cell, 0, len(p.Cells))
	for _, c := range p.Cells {
		look := b.Cells[c]
		one := cell{plan: p, cellLayout: &p.cellLayouts[c], Cell: look, colours: p.coloursOf(look, near[c])}
		notes := look.Notes | look.Corners
		one.gathered = b.Gathered && notes != 0
		if look.Digit == b.Highlight || notes.Has(b.Highlight) || look.Room {
			one.highlight = b.Highlight
		}
		one.focused = p.calm && near[c] == underCursor
		if p.pictures != nil {
			one.picture = s.pictures.Of(look.Digit)
		}
		cells = append(cells, one)
	}
	s.Add(p.frames)
	for _, c := range cells {
		s.Add(cellBackground{c.plan, c.cellLayout, c.colours.background, c.Possible})
	}
	s.Add(p.lines)
	for _, c := range cells {
		s.Add(c)
	}
	s.Add(p.joints)
	s.hint(p, b, cells)
	if b.Cursor != view.NoCursor && p.Shows(b.Cursor) {
		s.cursor(p, b.Cursor)
	}
	for _, c := range cells {
		if len(c.labels) > 0 {
			s.Add(corner{c.plan, c.cellLayout, cellColours{c.colours.background, c.ruleInk()}, c.Dim})
		}
	}
	s.Add(p.signs)
	if b.Labels != nil {
		s.labels(p, *b.Labels)
	}
	return p.solid
}

// cursor straddles the lines, so that it hides little of any cell's pattern.
func (s *scene) cursor(p *plan, c engine.Cell) {
	if p.calm {
		s.Add(border(inset(p.cellLayouts[c].inner, p.thin.Mul(-1)), p.rim, s.colour(setup.FocusPaint)))
		s.Add(border(inset(p.cellLayouts[c].inner, p.thin.Mul(-2)), p.thin.Mul(3).Div(2), s.colour(setup.TextPaint)))
		return
	}
	outside := inset(p.cellLayouts[c].inner, p.rim.Mul(-2).Div(3))
	s.Add(border(inset(outside, p.thin.Mul(-1)), p.thin, s.colour(setup.TextPaint)))
	s.Add(border(outside, p.rim, s.colour(setup.FocusPaint)))
}

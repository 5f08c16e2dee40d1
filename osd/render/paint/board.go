package paint

import (
	"cmp"
	"image"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// board draws a board in an area, and returns a rectangle of which it paints every pixel.
func (s *scene) board(a area, b view.Board) image.Rectangle {
	p := s.planOf(a, b)
	near := make([]cursorRelation, len(b.Cells))
	hasCursor := b.Cursor != view.NoCursor && (b.Pen == nil || b.Pen.At.X%engine.CellLength != 0) // a pen may be on a corner
	if hasCursor {
		for c := range b.Shape.Peers(b.Cursor) {
			if !p.shaded { // a peer would look like an author's shade
				near[c] = peer
			}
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
		if p.hasSheet() {
			one.colours = p.onSheet(one)
		}
		one.picture = s.pictureIn(p, look.Digit)
		cells = append(cells, one)
	}
	s.Add(p.frames)
	for _, c := range cells {
		s.Add(cellBackground{c.plan, c.cellLayout, c.colours.background, c.Possible})
	}
	s.Add(p.lines)
	s.sightlines(p, b.Sightlines)
	crossed := s.penStrokes(p, b)
	if b.Pen != nil && p.Shows(b.Cursor) {
		s.penTip(p, *b.Pen)
		crossed[b.Cursor] = true
	}
	for i, c := range p.Cells {
		cells[i].haloed = crossed[c] || p.cellLayouts[c].crossed
		s.Add(cells[i])
	}
	s.Add(p.joints)
	s.authors(cells)
	s.hint(p, b, cells)
	if hasCursor && p.Shows(b.Cursor) {
		s.cursor(p, b.Cursor)
	}
	for _, c := range cells {
		if len(c.labels) > 0 {
			s.Add(s.cornerOf(c))
		}
	}
	if hasCursor && s.style.LargeText {
		s.cageLabel = p.cageLabelAt(b.Cursor)
	}
	s.Add(p.signs)
	s.cursors(p, b.Cursors)
	if b.Labels != nil {
		s.labels(p, *b.Labels)
	}
	s.legend = cmp.Or(p.legend, s.legend)
	return p.solid
}

// cursor straddles the lines, so that it hides little of any cell's pattern.
func (s *scene) cursor(p *plan, c engine.Cell) {
	at := &p.cellLayouts[c]
	add := func(r image.Rectangle, thickness image.Point, paint setup.Paint) {
		s.Add(notchedFrame{border(r, thickness, s.colour(paint)), at})
	}
	if p.hasSheet() { // it keeps off the circles that nearly fill a cell, and shows whatever covers the cell's colour
		outside := inset(at.whole, p.rim.Mul(-1).Div(2).Sub(p.thin.Div(2)))
		add(inset(outside, p.thin.Mul(-1)), p.thin, setup.TextPaint)
		add(outside, p.rim.Add(p.thin.Div(2)), setup.FocusPaint)
		return
	}
	if p.calm {
		add(inset(at.inner, p.thin.Mul(-1)), p.rim, setup.FocusPaint)
		add(inset(at.inner, p.thin.Mul(-2)), p.thin.Mul(3).Div(2), setup.TextPaint)
		return
	}
	outside := inset(at.inner, p.rim.Mul(-2).Div(3))
	add(inset(outside, p.thin.Mul(-1)), p.thin, setup.TextPaint)
	add(outside, p.rim, setup.FocusPaint)
}

// A notchedFrame is a part of the cursor. It leaves out the signs on its cell's edges.
type notchedFrame struct {
	frame
	*cellLayout
}

func (f notchedFrame) AddTo(list *drawing.List) {
	var parts drawing.List
	f.frame.AddTo(&parts)
	for _, sign := range f.signs {
		var rest drawing.List
		for _, part := range parts {
			rest.Between(part.Bounds(), sign, f.colour)
		}
		parts = rest
	}
	list.Add(parts...)
}

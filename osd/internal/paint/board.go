package paint

import (
	"image"
	"math"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

const (
	// settingsCell is the size of the cell that the font settings speak of.
	settingsCell = 42
	// legible is the least room, in pixels, for small digits of two figures. Below it they are dots.
	legible = 9

	// These are fractions of a cell.
	cellLine   = 0.025
	regionLine = 0.115
	cursorLine = 0.12
	cornerSize = 0.3
)

// board returns the rectangle that it covers.
func (s *scene) board(a area, b view.Board) image.Rectangle {
	size := b.Shape.Size()
	unit := a.w / (float64(size) + regionLine)
	bold := max(unit, a.w/12) // borders and the cursor stand out on the largest boards too
	thin, thick := s.line(unit*cellLine), s.line(bold*regionLine)
	thick = image.Pt(max(thick.X, 2*thin.X+1), max(thick.Y, 2*thin.Y+1))
	outer := s.rect(a)
	pitch := outer.Size().Sub(thick).Div(size)
	outer = image.Rectangle{Max: pitch.Mul(size).Add(thick)}.Add(outer.Min)
	origin := outer.Min.Add(thick.Div(2))
	s.add(frame{outer, thick, s.colour(setup.RegionLinePaint)})

	decor := decor{s, b.Shape, make([]cell, b.Shape.Area()), pitch, b.Shape.Decorations()}
	style := s.cellStyle(b, decor, pitch.Sub(thick))
	var cursor image.Rectangle
	cells := decor.cells
	for c := range b.Shape.Cells() {
		row, column := b.Shape.Locate(c)
		whole := image.Rectangle{Max: pitch}.Add(origin).Add(image.Pt(column*pitch.X, row*pitch.Y))
		// Each cell draws its half of the lines around it.
		lined, inner := whole, whole
		edge := func(lined, inner *int, rows, columns, thin, thick int) {
			if other, ok := b.Shape.Beside(c, rows, columns); !ok || b.Shape.Region(c) != b.Shape.Region(other) {
				*lined += thick
				thin = thick
			}
			*inner += thin
		}
		edge(&lined.Min.X, &inner.Min.X, 0, -1, thin.X-thin.X/2, thick.X-thick.X/2)
		edge(&lined.Min.Y, &inner.Min.Y, -1, 0, thin.Y-thin.Y/2, thick.Y-thick.Y/2)
		edge(&lined.Max.X, &inner.Max.X, 0, 1, -thin.X/2, -thick.X/2)
		edge(&lined.Max.Y, &inner.Max.Y, 1, 0, -thin.Y/2, -thick.Y/2)
		cells[c] = cell{whole, lined, inner, b.Cells[c], style, engine.Empty, groundLayer | contentLayer}
		if look := b.Cells[c]; look.Digit == b.Highlight || look.Notes.Has(b.Highlight) {
			cells[c].highlight = b.Highlight
		}
		if c == b.Cursor {
			cursor = inner
		}
	}
	layer := func(only layers) {
		for _, one := range cells {
			one.layers = only
			s.add(one)
		}
	}
	if len(decor.all) == 0 {
		layer(groundLayer | contentLayer)
	} else {
		layer(groundLayer)
		decor.below()
		layer(contentLayer)
	}
	if b.Shape.Jigsaw() {
		decor.joints(thick)
	}
	s.hint(b, cells, thick.Mul(2).Div(3))
	if b.Cursor != view.NoCursor {
		// The frame straddles the lines, so that it hides little of any cell's pattern.
		line := s.line(bold * cursorLine)
		cursor = inset(cursor, line.Mul(-2).Div(3))
		s.add(frame{inset(cursor, thin.Mul(-1)), thin, s.colour(setup.TextPaint)}, frame{cursor, line, s.colour(setup.FocusPaint)})
	}
	decor.above()
	return outer
}

// cellStyle fits the numbers into the room inside a cell that the decorations leave.
func (s *scene) cellStyle(b view.Board, d decor, room image.Point) *cellStyle {
	size := b.Shape.Size()
	columns := int(math.Ceil(math.Sqrt(float64(size))))
	style := cellStyle{pattern: b.Pattern, digits: b.Digits, sections: image.Pt(columns, (size+columns-1)/columns), alpha: s.alpha, theme: s.theme}
	if d.has(engine.Sign) {
		style.margin = image.Rectangle{d.part(signSize / 3), d.part(signSize / 3)}
	}
	if d.has(engine.Cage) {
		style.margin = image.Rectangle{image.Pt(d.part(0.1).X, d.part(labelHeight-0.03).Y), d.part(0.1)}
	}
	room = room.Sub(style.margin.Min).Sub(style.margin.Max)
	section := image.Pt(room.X/style.sections.X, room.Y/style.sections.Y)
	style.large = fitDigits(s.large.open(s.style.LargeFont.Name), s.style.LargeFont, d.pitch, room, size)
	if section.Y >= legible || size <= 9 {
		style.small = fitDigits(s.small.open(s.style.SmallFont.Name), s.style.SmallFont, d.pitch, section, size)
	}
	if s.lastStyle == nil || *s.lastStyle != style {
		s.lastStyle = &style
	}
	return s.lastStyle
}

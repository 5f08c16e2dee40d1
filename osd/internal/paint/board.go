package paint

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/fonts"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

const (
	// settingsCell is the size of the cell that the font settings speak of.
	settingsCell = 42

	// These are fractions of a cell.
	cellLine   = 0.025
	regionLine = 0.115
	cursorLine = 0.12
	cornerSize = 0.3
)

func (s *scene) board(a area, b view.Board) {
	size := b.Shape.Size()
	unit := a.w / (float64(size) + regionLine)
	thin, thick := s.line(unit*cellLine), s.line(unit*regionLine)
	thick = image.Pt(max(thick.X, 2*thin.X+1), max(thick.Y, 2*thin.Y+1))
	outer := s.rect(a)
	pitch := outer.Size().Sub(thick).Div(size)
	outer = image.Rectangle{Max: pitch.Mul(size).Add(thick)}.Add(outer.Min)
	origin := outer.Min.Add(thick.Div(2))
	s.add(frame{outer, thick, white})

	room, sections := pitch.Sub(thick), int(math.Ceil(math.Sqrt(float64(size))))
	style := cellStyle{
		large:   fitDigits(s.large.open(s.style.LargeFont.Name), s.style.LargeFont, pitch, room, size),
		small:   fitDigits(s.small.open(s.style.SmallFont.Name), s.style.SmallFont, pitch, room.Div(sections), size),
		pattern: b.Pattern, digits: b.Digits, sections: sections, alpha: s.alpha,
	}
	var cursor image.Rectangle
	for c := range b.Shape.Cells() {
		row, column := b.Shape.Locate(c)
		whole := image.Rectangle{Max: pitch}.Add(origin).Add(image.Pt(column*pitch.X, row*pitch.Y))
		// Each cell draws its half of the lines around it.
		lined, inner := whole, whole
		edge := func(lined, inner *int, rows, columns, thin, thick int) {
			r, k := row+rows, column+columns
			if min(r, k) < 0 || max(r, k) == size || !b.Shape.SameRegion(c, b.Shape.At(r, k)) {
				*lined += thick
				thin = thick
			}
			*inner += thin
		}
		edge(&lined.Min.X, &inner.Min.X, 0, -1, thin.X-thin.X/2, thick.X-thick.X/2)
		edge(&lined.Min.Y, &inner.Min.Y, -1, 0, thin.Y-thin.Y/2, thick.Y-thick.Y/2)
		edge(&lined.Max.X, &inner.Max.X, 0, 1, -thin.X/2, -thick.X/2)
		edge(&lined.Max.Y, &inner.Max.Y, 1, 0, -thin.Y/2, -thick.Y/2)
		s.add(cell{whole, lined, inner, b.Cells[c], style})
		if c == b.Cursor {
			cursor = inner
		}
	}
	if b.Cursor != view.NoCursor {
		// The frame straddles the lines, so that it hides little of any cell's pattern.
		line := s.line(unit * cursorLine)
		cursor = inset(cursor, line.Mul(-2).Div(3))
		s.add(frame{inset(cursor, thin.Mul(-1)), thin, white}, frame{cursor, line, focusColour})
	}
}

// A digitFace writes numbers so that they share a baseline.
type digitFace struct {
	face   *fonts.Face
	middle int // of the digits' height, from the baseline
}

// fitDigits scales a font setting to the cell, and then down until each number
// fits the room.
func fitDigits(font *fonts.Font, setting setup.Font, cell, room image.Point, highest int) digitFace {
	extent := func(face *fonts.Face) (all image.Rectangle) {
		for n := 1; n <= highest; n++ {
			ink := inkOf(strconv.Itoa(n), face)
			all = all.Union(ink.Sub(image.Pt(ink.Min.X, 0)))
		}
		return all
	}
	const probe = 64
	ink := extent(font.Face(fonts.Size{Width: probe, Height: probe})).Size()
	em := func(wanted, cell, room, ink int) float32 {
		return min(float32(wanted*cell)/settingsCell, float32(max(1, room-2)*probe)/float32(max(1, ink)))
	}
	face := font.Face(fonts.Size{Width: em(setting.Width, cell.X, room.X, ink.X), Height: em(setting.Height, cell.Y, room.Y, ink.Y)})
	all := extent(face)
	return digitFace{face, all.Min.Y + all.Dy()/2}
}

func (f digitFace) draw(c canvas, d engine.Digit, in image.Rectangle, colour color.NRGBA) {
	text := strconv.Itoa(int(d))
	ink := inkOf(text, f.face)
	pen := image.Pt(in.Min.X+(in.Dx()-ink.Dx())/2-ink.Min.X, in.Min.Y+in.Dy()/2-f.middle)
	c.within(in).write(text, f.face, pen, colour)
}

type cellStyle struct {
	large, small    digitFace
	pattern, digits bool
	sections        int // each way
	alpha           uint8
}

// A cell is one cell with its share of the lines: the region borders lie
// between whole and lined, the thin lines between lined and inner.
type cell struct {
	whole, lined, inner image.Rectangle
	view.Cell
	cellStyle
}

func (l cell) bounds() image.Rectangle { return l.whole }

func (l cell) draw(c canvas) {
	tone := tones[l.Tone]
	c.fillBetween(l.whole, l.lined, white)
	c.fillBetween(l.lined, l.inner, cellLineColour)
	c.fill(l.inner, withAlpha(tone.ground, l.alpha))

	for d := range l.Possible.All() {
		section, ink := l.section(d), tone.ink
		if l.pattern {
			ink = black
			c.fill(section, withAlpha([]color.NRGBA{evenColour, oddColour}[d%2], l.alpha))
		}
		if l.digits {
			l.small.draw(c, d, section, ink)
		}
	}
	if l.Digit != engine.Empty {
		l.large.draw(c, l.Digit, l.inner, tone.ink)
	}

	side := int(float64(l.whole.Dx()) * cornerSize)
	corner := image.Rect(0, 0, side, side*l.whole.Dy()/l.whole.Dx())
	if l.Incorrect {
		sign{corner.Add(image.Pt(l.inner.Max.X-corner.Dx(), l.inner.Min.Y)), topRightCorner, white}.draw(c)
	}
	if l.Marked && l.Tone != view.Marked {
		sign{corner.Add(image.Pt(l.inner.Min.X, l.inner.Max.Y-corner.Dy())), bottomLeftCorner, tones[view.Marked].ground}.draw(c)
	}
}

// section returns a possible number's place in the cell.
func (l cell) section(d engine.Digit) image.Rectangle {
	at := func(column, row int) image.Point {
		return l.inner.Min.Add(image.Pt(column*l.inner.Dx(), row*l.inner.Dy()).Div(l.sections))
	}
	column, row := int(d-1)%l.sections, int(d-1)/l.sections
	return image.Rectangle{at(column, row), at(column+1, row+1)}
}

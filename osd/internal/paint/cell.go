package paint

import (
	"image"
	"image/color"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/fonts"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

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
	if f.face == nil {
		c.fill(inset(in, in.Size().Div(4)), colour)
		return
	}
	text := strconv.Itoa(int(d))
	ink := inkOf(text, f.face)
	pen := image.Pt(in.Min.X+(in.Dx()-ink.Dx())/2-ink.Min.X, in.Min.Y+in.Dy()/2-f.middle)
	c.within(in).write(text, f.face, pen, colour)
}

// A cellStyle is what all cells share. They hold it by pointer, so a new one has them all drawn again.
type cellStyle struct {
	large, small    digitFace
	pattern, digits bool
	sections        image.Point     // of the possible numbers
	margin          image.Rectangle // what decorations take at the top left, and at the bottom right
	*theme
	alpha uint8
}

// A cell is one cell with its share of the lines: the region borders lie
// between whole and lined, the thin lines between lined and inner.
type cell struct {
	whole, lined, inner image.Rectangle
	view.Cell
	*cellStyle
	highlight engine.Digit // only if the cell has it, so that the others are not drawn again
	layers
}

// layers are the parts of a cell, between which decorations can lie.
type layers uint8

const (
	groundLayer layers = 1 << iota
	contentLayer
)

func (l cell) bounds() image.Rectangle { return l.whole }

func (l cell) draw(c canvas) {
	if l.layers&groundLayer != 0 {
		l.drawGround(c)
	}
	if l.layers&contentLayer != 0 {
		l.drawContent(c)
	}
}

func (l cell) drawGround(c canvas) {
	c.fillBetween(l.whole, l.lined, l.colour(setup.RegionLinePaint))
	c.fillBetween(l.lined, l.inner, l.colour(setup.CellLinePaint))
	ground, _ := l.tone(l.Tone)
	c.fill(l.inner, withAlpha(ground, l.alpha))
	for d := range l.Possible.All() {
		if l.pattern {
			c.fill(l.section(d), withAlpha(l.colour([]setup.Paint{setup.EvenPaint, setup.OddPaint}[d%2]), l.alpha))
		}
	}
}

func (l cell) drawContent(c canvas) {
	ground, ink := l.tone(l.Tone)
	for d := range l.Possible.All() {
		if l.digits && l.pattern {
			l.small.draw(c, d, l.section(d), l.colour(setup.PatternTextPaint))
		} else if l.digits {
			l.small.draw(c, d, l.section(d), ink)
		}
	}
	l.drawNotes(c, ground, ink)
	if l.Digit != engine.Empty && l.Digit == l.highlight {
		sign{inset(l.inner, l.inner.Size().Div(14)), ring, ink}.draw(c)
	}
	if l.Digit != engine.Empty {
		l.large.draw(c, l.Digit, l.room(), ink)
	}

	side := int(float64(l.whole.Dx()) * cornerSize)
	corner := image.Rect(0, 0, side, side*l.whole.Dy()/l.whole.Dx())
	if l.Incorrect {
		sign{corner.Add(image.Pt(l.inner.Max.X-corner.Dx(), l.inner.Min.Y)), topRightCorner, ink}.draw(c)
	}
	if l.Marked && l.Tone != view.Marked {
		sign{corner.Add(image.Pt(l.inner.Min.X, l.inner.Max.Y-corner.Dy())), bottomLeftCorner, l.colour(setup.MarkedPaint)}.draw(c)
	}
	if l.Dim {
		veil{l.inner, hintVeil}.draw(c)
	}
}

func (l cell) drawNotes(c canvas, ground, plain color.NRGBA) {
	for d := range l.Notes.All() {
		section, ink := l.section(d), plain
		if d == l.highlight {
			c.fill(section, plain)
			ink = ground
		}
		for role, look := range roles {
			if l.Roles[role].Has(d) {
				sign{section, look.figure, l.colour(look.ground)}.draw(c)
				ink = l.colour(look.ink)
			}
		}
		l.small.draw(c, d, section, ink)
	}
}

// room returns the part of the cell that is for numbers.
func (l cell) room() image.Rectangle {
	return image.Rectangle{l.inner.Min.Add(l.margin.Min), l.inner.Max.Sub(l.margin.Max)}
}

// section returns a possible number's place in the cell.
func (l cell) section(d engine.Digit) image.Rectangle {
	room := l.room()
	at := func(column, row int) image.Point {
		return room.Min.Add(image.Pt(column*room.Dx()/l.sections.X, row*room.Dy()/l.sections.Y))
	}
	column, row := int(d-1)%l.sections.X, int(d-1)/l.sections.X
	return image.Rectangle{at(column, row), at(column+1, row+1)}
}

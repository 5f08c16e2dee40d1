package paint

import (
	"image"
	"image/color"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/drawing"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// hintVeil leaves the cells that a hint is not about readable.
const hintVeil = 5

// A ground is what lies below a cell's decorations: its share of the lines, its colour and its pattern.
type ground struct {
	*plan
	*place
	look     view.Tone
	possible engine.DigitSet
}

func (g ground) Bounds() image.Rectangle { return g.whole }

func (g ground) AddTo(list *drawing.List) {
	list.Between(g.whole, g.lined, g.colour(setup.RegionLinePaint))
	list.Between(g.lined, g.inner, g.colour(setup.CellLinePaint))
	colour, _ := g.tone(g.look)
	list.Rect(g.inner, withAlpha(colour, g.alpha))
	if !g.pattern {
		return
	}
	for d := range g.possible.All() {
		paint := [...]setup.Paint{setup.EvenPaint, setup.OddPaint}[d%2]
		list.Rect(g.section(g.place, d), withAlpha(g.colour(paint), g.alpha))
	}
}

// A cell is what lies above them.
type cell struct {
	*plan
	*place
	view.Cell
	highlight engine.Digit // only if the cell has it, so that the others are not drawn again
}

func (c cell) Bounds() image.Rectangle { return c.whole }

func (c cell) AddTo(list *drawing.List) {
	for _, dash := range c.dashes {
		list.Rect(dash, c.ruleInk(c.Tone))
	}
	ground, ink := c.tone(c.Tone)
	if c.digits {
		c.addPossible(list, ink)
	}
	c.addNotes(list, ground, ink)
	if c.Digit != engine.Empty && c.Digit == c.highlight {
		list.Add(ring.in(inset(c.inner, c.inner.Size().Div(14)), ink))
	}
	if c.Digit != engine.Empty {
		list.Add(c.largeDigits.in(c.room(c.place), c.Digit, ink))
	}

	side := int(float64(c.whole.Dx()) * cornerSize)
	flag := image.Rect(0, 0, side, side*c.whole.Dy()/c.whole.Dx())
	if c.Incorrect {
		list.Add(topRightCorner.in(flag.Add(image.Pt(c.inner.Max.X-flag.Dx(), c.inner.Min.Y)), ink))
	}
	if c.Marked && c.Tone != view.Marked {
		at := image.Pt(c.inner.Min.X, c.inner.Max.Y-flag.Dy())
		list.Add(bottomLeftCorner.in(flag.Add(at), c.colour(setup.MarkedPaint)))
	}
	if c.Dim {
		list.Add(drawing.Veil{Area: c.inner, Eighths: hintVeil})
	}
}

func (c cell) addPossible(list *drawing.List, ink color.NRGBA) {
	if c.pattern {
		ink = c.colour(setup.PatternTextPaint)
	}
	for d := range c.Possible.All() {
		list.Add(c.smallDigits.in(c.section(c.place, d), d, ink))
	}
}

func (c cell) addNotes(list *drawing.List, ground, plain color.NRGBA) {
	for d := range c.Notes.All() {
		section, ink := c.section(c.place, d), plain
		if d == c.highlight {
			list.Rect(section, plain)
			ink = ground
		}
		for role, look := range roles {
			if c.Roles[role].Has(d) {
				list.Add(look.figure.in(section, c.colour(look.ground)))
				ink = c.colour(look.ink)
			}
		}
		list.Add(c.smallDigits.in(section, d, ink))
	}
}

// room returns the part of a cell that is for numbers.
func (p *plan) room(at *place) image.Rectangle {
	return image.Rectangle{at.inner.Min.Add(p.margin.Min), at.inner.Max.Sub(p.margin.Max)}
}

// section returns a possible number's part of a cell.
func (p *plan) section(at *place, d engine.Digit) image.Rectangle {
	room := p.room(at)
	point := func(column, row int) image.Point {
		return room.Min.Add(image.Pt(column*room.Dx()/p.sections.X, row*room.Dy()/p.sections.Y))
	}
	column, row := int(d-1)%p.sections.X, int(d-1)/p.sections.X
	return image.Rectangle{point(column, row), point(column+1, row+1)}
}

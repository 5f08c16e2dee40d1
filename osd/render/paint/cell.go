package paint

import (
	"cmp"
	"image"
	"image/color"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// hintBrightness dims the cells that a hint is not about, but leaves them readable. A calm theme uses colours instead.
const hintBrightness = 5

// A cellBackground lies below a cell's decorations. It is the cell's share of the lines, its colour and its pattern.
type cellBackground struct {
	*plan
	*cellLayout
	fill     color.NRGBA
	possible engine.DigitSet
}

func (g cellBackground) Bounds() image.Rectangle { return g.whole }

func (g cellBackground) AddTo(list *drawing.List) {
	if g.hasSheet() { // which has the lines
		list.Rect(g.whole, withAlpha(g.fill, g.alpha))
	} else {
		list.Between(g.whole, g.lined, g.colour(setup.RegionLinePaint))
		list.Between(g.lined, g.inner, g.colour(setup.CellLinePaint))
		list.Rect(g.inner, withAlpha(g.fill, g.alpha))
	}
	g.addPattern(list, g.cellLayout, g.possible)
}

func (p *plan) addPattern(list *drawing.List, at *cellLayout, possible engine.DigitSet) {
	if !p.pattern {
		return
	}
	for d := range possible.All() {
		list.Rect(p.section(at, d), withAlpha(p.colour(patternPaint(d)), p.alpha))
	}
}

func patternPaint(d engine.Digit) setup.Paint {
	return [...]setup.Paint{setup.EvenPaint, setup.OddPaint}[d%2]
}

// A cell is the part of a cell that lies above the decorations: its cage outlines, number, notes and corner flags.
type cell struct {
	*plan
	*cellLayout
	view.Cell
	colours   cellColours
	focused   bool // the cell has the cursor, and shows that by its background
	gathered  bool
	haloed    bool
	picture   *image.RGBA  // drawn instead of the number
	highlight engine.Digit // set only if the cell has that digit, so that other cells are not redrawn
}

func (c cell) Bounds() image.Rectangle { return c.whole }

func (c cell) AddTo(list *drawing.List) {
	if c.shaded && (c.Incorrect || c.Colour != 0) { // an author's shade may cover the cell's own colour
		list.Between(c.inner, inset(c.inner, c.part(0.1)), c.colours.background)
	}
	for _, dash := range c.dashes {
		list.Rect(dash.Area, cmp.Or(dash.Colour, c.ruleInk()))
	}
	if c.Summed {
		list.Between(c.inner, inset(c.inner, c.part(0.09)), c.either(setup.PlacedPaint, setup.SuccessPaint))
	}
	if c.Doubtful {
		list.Add(thickRing.in(c.inner, c.colours.ink))
	}
	c.addContents(list)
	if c.Dim && !c.calm {
		list.Add(drawing.Dimmer{Area: c.inner, Eighths: hintBrightness})
	}
}

func (c cell) addContents(list *drawing.List) {
	c.addClue(list)
	c.addPossible(list)
	c.addNotes(list)
	if c.picture != nil {
		c.addPicture(list)
	} else if c.Digit != engine.Empty {
		c.addNumber(list)
	}
	c.addFlags(list)
}

// addFlags shows by shapes in the corners that a cell is incorrect, marked or coloured.
func (c cell) addFlags(list *drawing.List) {
	ink, side := c.colours.ink, int(float64(c.whole.Dx())*cornerSize)
	if c.Notes|c.Corners != 0 || c.digits && c.Possible != 0 { // it must keep off the small digit in that corner
		side = side * 2 / 5
	}
	flag := image.Rect(0, 0, side, side*c.whole.Dy()/c.whole.Dx())
	if c.Incorrect {
		list.Add(topRightCorner.in(flag.Add(image.Pt(c.inner.Max.X-flag.Dx(), c.inner.Min.Y)), ink))
	}
	if c.Marked && (c.Tone != view.Marked || c.calm) {
		at := image.Pt(c.inner.Min.X, c.inner.Max.Y-flag.Dy())
		list.Add(bottomLeftCorner.in(flag.Add(at), c.either(setup.MarkedPaint, setup.SuccessPaint)))
	}
	if c.Colour != 0 {
		badge := image.Rectangle{c.inner.Max.Sub(c.part(0.17)), c.inner.Max}.Sub(c.part(0.03))
		if !c.gathered && c.Notes.Has(engine.Digit(c.sections.X*c.sections.Y)) { // that note has the corner
			badge = image.Rectangle{c.inner.Max.Sub(c.part(0.09)), c.inner.Max}
		}
		list.Add(colourFigures[c.Colour].in(badge, ink))
	}
}

func (c cell) addNumber(list *drawing.List) {
	if c.Digit == c.highlight && !c.focused {
		c.addHighlight(list)
	}
	face := c.playedDigits
	if c.Tone == view.Given {
		face = c.largeDigits
	}
	room := c.room(c.cellLayout)
	if c.clue.words != "" {
		room.Min.Y = max(room.Min.Y, c.inner.Min.Y+c.part(0.2).Y)
	}
	number := face.in(room, c.Digit, c.colours.ink)
	c.addHalo(list, number, c.colours.background)
	list.Add(number)
}

// addHighlight rings a number. On a sheet it underlines it, since a ring would be taken for an author's circle.
func (c cell) addHighlight(list *drawing.List) {
	if !c.hasSheet() {
		list.Add(ring.in(inset(c.inner, c.inner.Size().Div(14)), c.colours.ink))
		return
	}
	line := image.Rectangle{Max: image.Pt(c.part(0.44).X, c.part(0.07).Y)}
	list.Rect(line.Add(image.Pt(middleOf(c.whole).X-line.Dx()/2, c.whole.Max.Y-c.part(0.17).Y)), c.colours.ink)
}

// room returns the part of a cell that is for numbers.
func (p *plan) room(at *cellLayout) image.Rectangle {
	return image.Rectangle{at.inner.Min.Add(p.margin.Min), at.inner.Max.Sub(p.margin.Max)}
}

// notesRoom returns the part of a cell that is for notes, which even a short label would hide.
func (p *plan) notesRoom(at *cellLayout) image.Rectangle {
	room := p.room(at)
	if at.labelled() {
		room.Min.Y = at.inner.Min.Y + p.labelStrip()
	}
	return room
}

// labelStrip returns the height that labels take at a cell's top.
func (p *plan) labelStrip() int { return p.part(labelHeight - 0.03).Y }

// smallFace returns the digits that fit a cell's sections.
func (c cell) smallFace() digitFace {
	if c.labelled() {
		return c.labelledDigits
	}
	return c.smallDigits
}

// section returns a possible number's part of a cell.
func (p *plan) section(at *cellLayout, d engine.Digit) image.Rectangle {
	room := p.notesRoom(at)
	point := func(column, row int) image.Point {
		return room.Min.Add(image.Pt(column*room.Dx()/p.sections.X, row*room.Dy()/p.sections.Y))
	}
	column, row := int(d-1)%p.sections.X, int(d-1)/p.sections.X
	return image.Rectangle{point(column, row), point(column+1, row+1)}
}

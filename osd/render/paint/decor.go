package paint

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/bits"

	"tvsudoku/engine"
	"tvsudoku/fonts"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// These are fractions of a cell.
const (
	cageInset   = 0.075
	labelHeight = 0.31
	signSize    = 0.34
	ruleLine    = 0.075
)

var figures = map[engine.Figure]figure{
	engine.Disc: disc, engine.Ring: ring, engine.Square: square, engine.Diamond: diamond,
}

// A decorator adds a board's decorations to its plan.
type decorator struct {
	*plan
	font Font
}

func (d decorator) middle(c engine.Cell) image.Point { return middleOf(d.cellLayouts[c].whole) }

// towards returns the point that lies a fraction of a cell from one cell's middle, in another's direction.
func (d decorator) towards(from, to engine.Cell, fraction float64) image.Point {
	way, spots := d.middle(to).Sub(d.middle(from)), d.Spot(to).Sub(d.Spot(from))
	share := fraction / float64(max(spots.X, -spots.X, spots.Y, -spots.Y))
	return d.middle(from).Add(image.Pt(int(share*float64(way.X)), int(share*float64(way.Y))))
}

func (d decorator) labelFace(height float64, squeeze float32) *fonts.Face {
	size := d.part(height)
	return d.font.Face(fonts.Size{Width: float32(size.X) * squeeze, Height: float32(size.Y)})
}

// fittedFace is made narrower, in a few steps, until the words fit a width.
func (d decorator) fittedFace(words string, height float64, room int) *fonts.Face {
	face := d.labelFace(height, 1)
	if width := face.Width(words); width > max(0, room) {
		return d.labelFace(height, max(0.3, float32(room*8/width)/8))
	}
	return face
}

// underlay returns the decorations that lie between the cells' backgrounds and their numbers.
func (d decorator) underlay() (list drawing.List) {
	shades := make([]int, len(d.cellLayouts))
	shade := func(f figure, c engine.Cell, margin image.Point) {
		shades[c]++
		fill := f.in(inset(d.cellLayouts[c].inner, margin), d.rulePaint())
		fill.Faint = !d.printed
		if d.printed && f != ring { // a fine line needs the full grey
			fill.Colour = printedShade(shades[c])
		}
		list.Add(fill)
	}
	for _, one := range d.Decorations {
		if one.Form != engine.Tint {
			continue
		}
		for _, c := range one.Cells {
			shade(square, c, image.Point{})
		}
	}
	for _, one := range d.Decorations {
		for _, c := range one.Cells {
			hasParts := one.Figure == engine.Segments || one.Figure == engine.Pips
			if (hasParts || one.Form == engine.Line) && d.hasStrongLines() {
				d.cellLayouts[c].crossed = true
			}
			switch {
			case hasParts:
				d.parts(&list, c, one)
			case one.Form == engine.Shading && one.Figure != engine.NoFigure:
				shade(figures[one.Figure], c, d.part(0.07))
			}
		}
		if one.Form == engine.Line {
			d.line(&list, one)
		}
	}
	d.joinCages(&list)
	return list
}

// segmentEnds has the two ends of each segment of a seven-segment digit, which is 1 wide and 2 high.
var segmentEnds = [...]image.Rectangle{
	{image.Pt(0, 0), image.Pt(1, 0)}, {image.Pt(1, 0), image.Pt(1, 1)}, {image.Pt(1, 1), image.Pt(1, 2)},
	{image.Pt(0, 2), image.Pt(1, 2)}, {image.Pt(0, 1), image.Pt(0, 2)}, {image.Pt(0, 0), image.Pt(0, 1)},
	{image.Pt(0, 1), image.Pt(1, 1)},
}

// parts draws the segments or the pips that a cell's number is known to have.
func (d decorator) parts(list *drawing.List, c engine.Cell, one engine.Decoration) {
	ink, room := d.rulePaint(), d.around(d.middle(c), 0.66)
	at := func(step, steps image.Point) image.Point {
		return room.Min.Add(image.Pt(step.X*room.Dx()/steps.X, step.Y*room.Dy()/steps.Y))
	}
	for rest := one.Parts; rest != 0; rest &= rest - 1 {
		part := bits.TrailingZeros16(rest)
		if one.Figure == engine.Pips {
			list.Add(disc.in(d.around(at(image.Pt(part%3, part/3), image.Pt(2, 2)), 0.22), ink))
			continue
		}
		ends, steps, width := segmentEnds[part], image.Pt(1, 2), max(2, d.part(0.09).Y)
		list.Add(stroke{from: at(ends.Min, steps), to: at(ends.Max, steps), width: width, clearance: width, colour: ink})
	}
}

// rulePaint returns the colour of rules' lines and figures. Among an author's drawings it is their usual grey.
func (d decorator) rulePaint() color.NRGBA {
	if len(d.shape.Drawings()) > 0 && !d.printed {
		return d.adapted(rgb(0xb4b4b4), asLine)
	}
	return d.colour(setup.RulePaint)
}

// lineInk returns a line's colour. A hue is toned down, so that the numbers on the line stay readable.
func (d decorator) lineInk(hue engine.Colour) color.NRGBA {
	if hue == 0 || d.printed {
		return d.rulePaint()
	}
	pen, _ := d.tone(view.ToneOf(hue))
	if !d.calm {
		return mix(pen, d.colour(setup.CellPaint), 2, 5)
	}
	ink := mix(pen, d.colour(setup.RegionLinePaint), 1, 6)
	if d.hasStrongLines() {
		return withContrast(d.colour(setup.PeerPaint), ink, readable)
	}
	return ink
}

// hasStrongLines reports whether a calm theme's rules stand out as much as text does. Numbers on them need a halo.
func (d decorator) hasStrongLines() bool {
	rule := d.colour(setup.RulePaint)
	return d.calm && !d.printed && withContrast(d.colour(setup.CellPaint), rule, readable) == rule
}

// rimTowards returns where a line to another cell leaves the figure on a cell.
func (d decorator) rimTowards(c, other engine.Cell) image.Point {
	step := d.towards(c, other, 1).Sub(d.middle(c))
	reach := math.Hypot(float64(step.X)/float64(d.pitch.X), float64(step.Y)/float64(d.pitch.Y))
	return d.towards(c, other, 0.43/reach)
}

func (d decorator) line(list *drawing.List, one engine.Decoration) {
	plain := stroke{width: max(3, d.part(ruleLine).Y), colour: d.lineInk(one.Hue)}
	switch {
	case d.printed && isBand(one):
		plain.width, plain.colour = 3*plain.width, printedBand
	case one.Hue != 0 && one.Ends == engine.NoFigure:
		plain.width *= 2
	}
	cells := one.Cells
	if one.Bulb > 1 {
		cells = d.pill(list, plain, cells[:one.Bulb], cells[one.Bulb:])
	}
	last := len(cells) - 1
	for i, c := range cells[:last] {
		s, next := plain, cells[i+1]
		s.from, s.to = d.middle(c), d.middle(next)
		if i == 0 && (one.Figure == engine.Ring || one.Ends == engine.Ring) {
			s.from = d.rimTowards(c, next)
		}
		if i+1 == last && one.Ends == engine.Ring {
			s.to = d.rimTowards(next, c)
		}
		if i+1 == last && one.Figure == engine.Ring {
			s.to = d.towards(next, c, 0.2)
			d.chevron(list, s, s.to, d.towards(next, c, 0.4).Sub(s.to), 1)
		}
		list.Add(s)
	}
	d.figureOn(list, cells[0], cmp.Or(one.Figure, one.Ends), plain.colour)
	d.figureOn(list, cells[last], one.Ends, plain.colour)
}

func (d decorator) figureOn(list *drawing.List, c engine.Cell, f engine.Figure, colour color.NRGBA) {
	if f != engine.NoFigure {
		list.Add(figures[f].in(d.around(d.middle(c), 0.86), colour))
	}
}

// pill draws an arrow's joined rings, and returns the cells of the arrow's line from the nearest ring on.
func (d decorator) pill(list *drawing.List, s stroke, bulb, shaft []engine.Cell) []engine.Cell {
	s.width *= 4
	for i, c := range bulb {
		d.figureOn(list, c, engine.Ring, s.colour)
		if i > 0 {
			s.from, s.to = d.rimTowards(bulb[i-1], c), d.rimTowards(c, bulb[i-1])
			list.Add(s)
		}
	}
	nearest, _, _ := d.nearest(bulb, shaft[:1])
	return append([]engine.Cell{nearest}, shaft...)
}

// chevron adds an arrowhead of two strokes. They lead from the tip along back, and part by spread times its length.
func (d decorator) chevron(list *drawing.List, s stroke, tip, back image.Point, spread float64) {
	turned := image.Pt(-back.Y*d.pitch.X/d.pitch.Y, back.X*d.pitch.Y/d.pitch.X)
	across := image.Pt(int(spread*float64(turned.X)), int(spread*float64(turned.Y)))
	for _, side := range []image.Point{across, across.Mul(-1)} {
		s.from, s.to = tip, tip.Add(back).Add(side)
		list.Add(s)
	}
}

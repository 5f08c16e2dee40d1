package paint

import (
	"image"
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/fonts"
	"tvsudoku/setup"
)

// These are fractions of a cell.
const (
	cageInset   = 0.075
	labelHeight = 0.31
	signSize    = 0.34
	ruleLine    = 0.075
)

var figures = map[engine.Figure]figure{engine.Disc: disc, engine.Ring: ring, engine.Square: square, engine.Diamond: diamond}

// A decor draws the decorations of one board.
type decor struct {
	*scene
	shape *engine.Shape
	cells []cell
	pitch image.Point
	all   []engine.Decoration
}

func (d decor) has(form engine.Form) bool {
	return slices.ContainsFunc(d.all, func(one engine.Decoration) bool { return one.Form == form })
}

// part returns a fraction of a cell, in pixels.
func (d decor) part(fraction float64) image.Point {
	return image.Pt(max(1, int(fraction*float64(d.pitch.X)+0.5)), max(1, int(fraction*float64(d.pitch.Y)+0.5)))
}

func (d decor) around(middle image.Point, fraction float64) image.Rectangle {
	size := d.part(fraction)
	return image.Rectangle{Max: size}.Add(middle.Sub(size.Div(2)))
}

func (d decor) middle(c engine.Cell) image.Point {
	return d.cells[c].whole.Min.Add(d.cells[c].whole.Max).Div(2)
}

// towards returns the point that lies a fraction of a cell from one cell's middle, in another's direction.
func (d decor) towards(from, to engine.Cell, fraction float64) image.Point {
	way := d.middle(to).Sub(d.middle(from))
	share := fraction / max(math.Abs(float64(way.X))/float64(d.pitch.X), math.Abs(float64(way.Y))/float64(d.pitch.Y))
	return d.middle(from).Add(image.Pt(int(share*float64(way.X)), int(share*float64(way.Y))))
}

func (d decor) labelFace(height float64, squeeze float32) *fonts.Face {
	size := d.part(height)
	return d.bold.Face(fonts.Size{Width: float32(size.X) * squeeze, Height: float32(size.Y)})
}

// below draws what lies between the cells' grounds and their numbers.
func (d decor) below() {
	cagesAt := make([]int, len(d.cells))
	for _, one := range d.all {
		switch one.Form {
		case engine.Shading:
			for _, c := range one.Cells {
				d.add(sign{inset(d.cells[c].inner, d.part(0.07)), figures[one.Figure] | faint, d.colour(setup.RulePaint)})
			}
		case engine.Line:
			d.line(one)
		case engine.Cage:
			d.cage(one.Cells, cagesAt)
		}
	}
}

func (d decor) line(one engine.Decoration) {
	first, last, width := one.Cells[0], len(one.Cells)-1, max(3, d.part(ruleLine).Y)
	for i, c := range one.Cells[:last] {
		next := one.Cells[i+1]
		l := link{from: d.middle(c), to: d.middle(next), width: width, kind: logic.Strong, colour: d.colour(setup.RulePaint)}
		if one.Figure == engine.Ring && i == 0 {
			reach := math.Hypot(float64(d.towards(c, next, 1).X-l.from.X)/float64(d.pitch.X), float64(d.towards(c, next, 1).Y-l.from.Y)/float64(d.pitch.Y))
			l.from = d.towards(c, next, 0.43/reach)
		}
		if one.Figure == engine.Ring && i+1 == last {
			l.to = d.towards(next, c, 0.2)
			d.chevron(l, l.to, d.towards(next, c, 0.4).Sub(l.to), 1)
		}
		d.add(l)
	}
	if one.Figure != engine.NoFigure {
		d.add(sign{d.around(d.middle(first), 0.86), figures[one.Figure], d.colour(setup.RulePaint)})
	}
}

// chevron draws two strokes that lead back from a tip, and spread by a share of that way.
func (d decor) chevron(stroke link, tip, back image.Point, spread float64) {
	across := image.Pt(int(spread*float64(-back.Y*d.pitch.X/d.pitch.Y)), int(spread*float64(back.X*d.pitch.Y/d.pitch.X)))
	for _, side := range []image.Point{across, across.Mul(-1)} {
		stroke.from, stroke.to, stroke.kind = tip, tip.Add(back).Add(side), logic.Strong
		d.add(stroke)
	}
}

// cage draws a dashed line inside some cells. Where cages overlap, it lies further in.
func (d decor) cage(cells []engine.Cell, cagesAt []int) {
	depth := 0
	for _, c := range cells {
		depth, cagesAt[c] = max(depth, cagesAt[c]), cagesAt[c]+1
	}
	for _, c := range cells {
		piece := fence{
			whole: d.cells[c].whole, inner: d.cells[c].inner, ink: ruleInk(d.cells[c]), dash: d.part(0.09),
			margin: d.part(regionLine/2 + cageInset*(0.75+float64(min(depth, 2)))), width: d.part(0.028),
		}
		for i := range piece.joined {
			other, ok := d.shape.Beside(c, i/3-1, i%3-1)
			piece.joined[i] = ok && slices.Contains(cells, other)
		}
		d.add(piece)
	}
}

// joints fills the outer corners, where a region's border turns.
func (d decor) joints(thickness image.Point) {
	size := engine.Cell(d.shape.Size())
	for c := range d.shape.Cells() {
		if row, column := d.shape.Locate(c); row > 0 && column > 0 {
			if slices.ContainsFunc([]engine.Cell{c - 1, c - size, c - size - 1}, func(other engine.Cell) bool { return d.shape.Region(other) != d.shape.Region(c) }) {
				d.add(box{rect: image.Rectangle{Max: thickness}.Add(d.cells[c].whole.Min.Sub(thickness.Div(2))), colour: d.colour(setup.RegionLinePaint)})
			}
		}
	}
}

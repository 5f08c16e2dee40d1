package paint

import (
	"image"
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/fonts"
)

// These are fractions of a cell.
const (
	cageInset   = 0.075
	labelHeight = 0.29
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
	cagesAt, labelled := make([]int, len(d.cells)), make([]int, len(d.cells))
	for _, one := range d.all {
		switch one.Form {
		case engine.Shading:
			for _, c := range one.Cells {
				d.add(shade{inset(d.cells[c].inner, d.part(0.07)), figures[one.Figure]})
			}
		case engine.Line:
			d.line(one)
		case engine.Cage:
			d.cage(one.Cells, cagesAt)
		}
	}
	for _, one := range d.all {
		if one.Form == engine.Cage {
			d.label(one.Cells[0], one.Label, labelled)
		}
		for _, c := range one.Cells {
			if one.Form == engine.Shading && one.Label != "" {
				d.label(c, one.Label, labelled)
			}
		}
	}
}

func (d decor) line(one engine.Decoration) {
	first, last, width := one.Cells[0], len(one.Cells)-1, d.part(ruleLine).Y
	if one.Figure == engine.NoFigure {
		width = d.part(ruleLine * 2 / 3).Y
	}
	for i, c := range one.Cells[:last] {
		next := one.Cells[i+1]
		l := link{from: d.middle(c), to: d.middle(next), width: width, kind: logic.Strong, colour: ruleColour}
		if one.Figure == engine.Ring && i == 0 {
			reach := math.Hypot(float64(d.towards(c, next, 1).X-l.from.X)/float64(d.pitch.X), float64(d.towards(c, next, 1).Y-l.from.Y)/float64(d.pitch.Y))
			l.from = d.towards(c, next, 0.43/reach)
		}
		if one.Figure == engine.Ring && i+1 == last {
			l.to, l.kind = d.towards(next, c, 0.12), logic.Forces
		}
		d.add(l)
	}
	if one.Figure != engine.NoFigure {
		d.add(sign{d.around(d.middle(first), 0.86), figures[one.Figure], ruleColour})
	}
}

// cage draws a dashed line inside some cells. Where cages overlap, it lies further in.
func (d decor) cage(cells []engine.Cell, cagesAt []int) {
	depth := 0
	for _, c := range cells {
		depth, cagesAt[c] = max(depth, cagesAt[c]), cagesAt[c]+1
	}
	for _, c := range cells {
		row, column := d.shape.Locate(c)
		piece := fence{
			whole: d.cells[c].whole, inner: d.cells[c].inner, ink: tones[d.cells[c].Tone].ink, dash: d.part(0.09),
			margin: d.part(regionLine/2 + cageInset*(0.5+float64(min(depth, 2)))), width: d.part(0.028),
		}
		for i := range piece.joined {
			r, k := row+i/3-1, column+i%3-1
			piece.joined[i] = min(r, k) >= 0 && max(r, k) < d.shape.Size() && slices.Contains(cells, d.shape.At(r, k))
		}
		d.add(piece)
	}
}

// label writes in a cell's top left corner, behind what stands there already.
func (d decor) label(c engine.Cell, text string, taken []int) {
	cell := d.cells[c]
	room := cell.inner.Dx() - taken[c] - d.part(0.08).X
	face := d.labelFace(labelHeight, 1)
	if width := face.Width(text); width > room {
		face = d.labelFace(labelHeight, max(0.3, float32(room*8/width)/8))
	}
	ink := inkOf(text, face)
	pen := cell.inner.Min.Add(d.part(0.035)).Add(image.Pt(taken[c]-ink.Min.X, -inkOf("8", face).Min.Y))
	plate := inset(ink.Add(pen), d.part(0.03).Mul(-1)).Intersect(cell.inner)
	taken[c] += plate.Dx() + d.part(0.04).X
	d.add(box{rect: plate, colour: withAlpha(tones[cell.Tone].ground, d.alpha)}, label{text, face, pen, tones[cell.Tone].ink, ink.Add(pen)})
}

// above draws the signs, which even the cursor must not hide.
func (d decor) above() {
	placed := map[image.Point]int{}
	for _, one := range d.all {
		if one.Form != engine.Sign {
			continue
		}
		a, b := one.Cells[0], one.Cells[1]
		middle := d.towards(a, b, 0.5)
		if far := d.towards(b, a, 0.5); !far.In(d.around(middle, 0.2)) {
			d.add(link{from: middle, to: far, width: d.part(0.03).Y, kind: logic.Weak, colour: white})
		}
		// Several signs on one edge stand side by side.
		spot, way := d.middle(a).Add(d.middle(b)), d.towards(a, b, signSize).Sub(d.middle(a))
		middle = middle.Add(image.Pt(way.Y*d.pitch.X/d.pitch.Y, way.X*d.pitch.Y/d.pitch.X).Mul([]int{0, 1, -1}[placed[spot]%3]))
		placed[spot]++
		d.sign(one, middle, way)
	}
}

// sign is given the way from the first cell to the second, as long as a sign is wide.
func (d decor) sign(one engine.Decoration, middle, way image.Point) {
	switch one.Figure {
	case engine.Disc:
		d.add(sign{d.around(middle, signSize*0.85), disc, black}, sign{d.around(middle, signSize*0.7), disc, white})
	case engine.Ring:
		d.add(sign{d.around(middle, signSize*0.85), disc, white}, sign{d.around(middle, signSize*0.65), disc, black})
	case engine.Wedge:
		tip, across := middle.Sub(way.Mul(3).Div(10)), image.Pt(-way.Y*d.pitch.X/d.pitch.Y, way.X*d.pitch.Y/d.pitch.X).Mul(4).Div(10)
		for _, stroke := range []link{{width: d.part(0.13).Y, colour: black}, {width: d.part(0.055).Y, colour: warningColour}} {
			for _, side := range []image.Point{across, across.Mul(-1)} {
				stroke.from, stroke.to, stroke.kind = tip, middle.Add(way.Div(4)).Add(side), logic.Strong
				d.add(stroke)
			}
		}
	default:
		face := d.labelFace(signSize*0.95, 1)
		ink := inkOf(one.Label, face)
		pen := middle.Sub(ink.Min.Add(ink.Max).Div(2))
		d.add(sign{d.around(middle, signSize*1.1), disc, warningColour}, label{one.Label, face, pen, black, ink.Add(pen)})
	}
}

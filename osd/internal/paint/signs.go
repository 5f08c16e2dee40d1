package paint

import (
	"image"
	"image/color"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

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
	ground, _ := d.tone(cell.Tone)
	d.add(box{rect: plate, colour: withAlpha(ground, d.alpha)}, label{text, face, pen, ruleInk(cell), ink.Add(pen)})
	if cell.Dim {
		d.add(veil{plate, hintVeil})
	}
}

// ruleInk sets cages off from the borders and the numbers, where the ground allows it.
func ruleInk(c cell) color.NRGBA {
	if c.Tone == view.Plain {
		return c.colour(setup.WarningPaint)
	}
	_, ink := c.tone(c.Tone)
	return ink
}

// above draws the labels and signs, which even the cursor must not hide.
func (d decor) above() {
	labelled := make([]int, len(d.cells))
	for _, one := range d.all {
		for i, c := range one.Cells {
			if one.Form == engine.Cage && i == 0 || one.Form == engine.Shading && one.Label != "" {
				d.label(c, one.Label, labelled)
			}
		}
	}
	placed := map[image.Point]int{}
	for _, one := range d.all {
		if one.Form != engine.Sign {
			continue
		}
		a, b := one.Cells[0], one.Cells[1]
		middle := d.towards(a, b, 0.5)
		if far := d.towards(b, a, 0.5); !far.In(d.around(middle, 0.2)) {
			d.add(link{from: middle, to: far, width: d.part(0.03).Y, kind: logic.Weak, colour: d.colour(setup.WarningPaint)})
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
		for _, stroke := range []link{{width: d.part(0.13).Y, colour: black}, {width: d.part(0.055).Y, colour: d.colour(setup.WarningPaint)}} {
			d.chevron(stroke, middle.Sub(way.Mul(3).Div(10)), way.Mul(11).Div(20), 0.75)
		}
	default:
		face := d.labelFace(signSize*0.95, 1)
		ink := inkOf(one.Label, face)
		pen := middle.Sub(ink.Min.Add(ink.Max).Div(2))
		d.add(sign{d.around(middle, signSize*1.1), disc, d.colour(setup.WarningPaint)}, label{one.Label, face, pen, d.colour(setup.PatternTextPaint), ink.Add(pen)})
	}
}

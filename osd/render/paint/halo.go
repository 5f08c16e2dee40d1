package paint

import (
	"image"
	"image/color"

	"tvsudoku/osd/render/drawing"
)

// haloWidth is a fraction of a cell.
const haloWidth = 0.04

// haloSteps lead from a glyph to the copies of it that make its halo.
var haloSteps = [...]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

// addHalo surrounds a number with its ground, where a drawing would make it hard to read.
func (c cell) addHalo(list *drawing.List, number drawing.Item, ground color.NRGBA) {
	text, isText := number.(drawing.Text)
	if !isText || !c.haloed {
		return
	}
	widest := c.part(haloWidth)
	if text.Clip.Dy() < c.pitch.Y/3 {
		widest = c.part(haloWidth * 2 / 3)
	}
	text.Colour = ground
	for _, reach := range []image.Point{widest, widest.Div(2)} {
		for _, step := range haloSteps {
			moved, by := text, times(step, reach)
			moved.Pen, moved.Clip = text.Pen.Add(by), text.Clip.Add(by).Intersect(c.whole)
			list.Add(moved)
		}
	}
}

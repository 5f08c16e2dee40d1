package paint

import (
	"image"
	"image/color"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/fonts"
	"tvsudoku/osd/internal/drawing"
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
			ink := drawing.Ink(strconv.Itoa(n), face)
			all = all.Union(ink.Sub(image.Pt(ink.Min.X, 0)))
		}
		return all
	}
	const probe = 64
	ink := extent(font.Face(fonts.Size{Width: probe, Height: probe})).Size()
	em := func(wanted, cell, room, ink int) float32 {
		return min(float32(wanted*cell)/settingsCell, float32(max(1, room-2)*probe)/float32(max(1, ink)))
	}
	face := font.Face(fonts.Size{
		Width:  em(setting.Width, cell.X, room.X, ink.X),
		Height: em(setting.Height, cell.Y, room.Y, ink.Y),
	})
	all := extent(face)
	return digitFace{face, all.Min.Y + all.Dy()/2}
}

// in centres a number in a rectangle. Without a face it is a dot.
func (f digitFace) in(r image.Rectangle, d engine.Digit, colour color.NRGBA) drawing.Item {
	if f.face == nil {
		return drawing.Rect{Area: inset(r, r.Size().Div(4)), Colour: colour}
	}
	words := strconv.Itoa(int(d))
	ink := drawing.Ink(words, f.face)
	pen := image.Pt(r.Min.X+(r.Dx()-ink.Dx())/2-ink.Min.X, r.Min.Y+r.Dy()/2-f.middle)
	return drawing.Text{Words: words, Face: f.face, Pen: pen, Clip: ink.Add(pen).Intersect(r), Colour: colour}
}

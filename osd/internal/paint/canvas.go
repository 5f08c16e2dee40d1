package paint

import (
	"image"
	"image/color"

	"tvsudoku/fonts"
)

// A canvas draws inside a clip. A colour replaces what is there, alpha and all,
// so that translucent shapes show the backdrop and not each other.
type canvas struct {
	picture *image.NRGBA
	clip    image.Rectangle
	stamps  stamps
}

func (c canvas) within(r image.Rectangle) canvas {
	c.clip = c.clip.Intersect(r)
	return c
}

func (c canvas) row(r image.Rectangle, y int) []byte {
	start := c.picture.PixOffset(r.Min.X, y)
	return c.picture.Pix[start : start+4*r.Dx()]
}

func (c canvas) fill(r image.Rectangle, colour color.NRGBA) {
	if r = r.Intersect(c.clip); r.Empty() {
		return
	}
	first := c.row(r, r.Min.Y)
	for n := copy(first, []byte{colour.R, colour.G, colour.B, colour.A}); n < len(first); n *= 2 {
		copy(first[n:], first[:n])
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.row(r, y), first)
	}
}

// fillBetween fills what lies in the outer rectangle but not in the inner one.
func (c canvas) fillBetween(outer, inner image.Rectangle, colour color.NRGBA) {
	c.fill(image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y), colour)
	c.fill(image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y), colour)
	c.fill(image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), colour)
	c.fill(image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y), colour)
}

// blend puts a colour through a mask whose origin is at the given point.
func (c canvas) blend(mask *image.Alpha, at image.Point, colour color.NRGBA) {
	r := mask.Rect.Add(at).Intersect(c.clip)
	ink := [4]byte{colour.R, colour.G, colour.B, colour.A}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(r, y)
		for x, cover := range mask.Pix[mask.PixOffset(r.Min.X-at.X, y-at.Y):][:r.Dx()] {
			switch pixel := (*[4]byte)(row[4*x:]); cover {
			case 0:
			case 0xff:
				*pixel = ink
			default:
				for i := range pixel {
					pixel[i] = uint8((uint32(ink[i])*uint32(cover) + uint32(pixel[i])*uint32(0xff-cover)) / 0xff)
				}
			}
		}
	}
}

// write draws text from a pen's place on the baseline.
func (c canvas) write(text string, face *fonts.Face, pen image.Point, colour color.NRGBA) {
	for _, char := range text {
		glyph := face.Glyph(char)
		c.blend(glyph.Mask, pen, colour)
		pen.X += glyph.Advance
	}
}

// inkOf returns what write would touch from a pen at the origin.
func inkOf(text string, face *fonts.Face) (ink image.Rectangle) {
	var pen image.Point
	for _, char := range text {
		glyph := face.Glyph(char)
		ink = ink.Union(glyph.Mask.Rect.Add(pen))
		pen.X += glyph.Advance
	}
	return ink
}

func inset(r image.Rectangle, by image.Point) image.Rectangle {
	return image.Rectangle{r.Min.Add(by), r.Max.Sub(by)}
}

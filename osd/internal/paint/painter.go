// Package paint turns a view into pixels, and tells which of them changed.
package paint

import (
	"image"
	"slices"

	"tvsudoku/fonts"
	"tvsudoku/osd/internal/view"
)

// A shape is one thing on the screen. It is a comparable value that holds all
// that its pixels depend on, so an equal one need not be drawn again.
type shape interface {
	bounds() image.Rectangle
	draw(canvas)
}

// A Painter keeps the picture of the last view.
type Painter struct {
	picture *image.NRGBA
	stamps  stamps
	*theme
	lastStyle    *cellStyle
	bold, medium *fonts.Font
	large, small namedFont
	shown        map[shape]bool
}

// New returns a painter for a screen of that many pixels.
func New(size image.Point) *Painter {
	return &Painter{picture: image.NewNRGBA(image.Rectangle{Max: size}), stamps: stamps{}, bold: fonts.Bold(), medium: fonts.Medium()}
}

// Picture returns the painter's own image, which the next Paint changes. Its
// colours are those of the plain backdrop, whatever its alpha.
func (p *Painter) Picture() *image.NRGBA { return p.picture }

// Paint brings the picture up to date, and returns the rectangles that changed.
func (p *Painter) Paint(v view.View) []image.Rectangle {
	shapes := p.compose(v).shapes
	next := make(map[shape]bool, len(shapes))
	var changed []image.Rectangle
	for _, s := range shapes {
		if next[s] = true; !p.shown[s] {
			changed = include(changed, s.bounds())
		}
	}
	for s := range p.shown {
		if !next[s] {
			changed = include(changed, s.bounds())
		}
	}
	p.shown = next

	for i := range changed {
		changed[i] = changed[i].Intersect(p.picture.Rect)
		c := canvas{p.picture, changed[i], p.stamps}
		// Strips keep what is drawn over again in the processor's cache.
		const strip = 32
		for y := changed[i].Min.Y; y < changed[i].Max.Y; y += strip {
			c := c.within(image.Rect(0, y, p.picture.Rect.Max.X, y+strip))
			for _, s := range shapes {
				if s.bounds().Overlaps(c.clip) {
					s.draw(c)
				}
			}
		}
	}
	return changed
}

// include adds a rectangle, joining it with any where that costs no more pixels.
func include(rects []image.Rectangle, r image.Rectangle) []image.Rectangle {
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for i, other := range rects {
		if r.In(other) {
			return rects
		}
		if both := r.Union(other); area(both) <= area(r)+area(other) {
			return include(slices.Delete(rects, i, i+1), both)
		}
	}
	if r.Empty() {
		return rects
	}
	return append(rects, r)
}

// A namedFont stays open for as long as the settings name it.
type namedFont struct {
	name string
	font *fonts.Font
}

func (f *namedFont) open(name string) *fonts.Font {
	if f.font == nil || f.name != name {
		font, err := fonts.Open(name)
		if err != nil {
			font = fonts.Bold() // it was there when the settings were checked
		}
		*f = namedFont{name, font}
	}
	return f.font
}

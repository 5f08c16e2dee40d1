// Package raster turns display lists into pixels, and tells which of them changed.
package raster

import (
	"image"
	"image/draw"
	"slices"

	"tvsudoku/osd/render/drawing"
)

// A Raster keeps the picture of the last list.
type Raster struct {
	picture *image.NRGBA
	masks   masks
	images  images
	shown   drawing.List
	flat    drawing.List      // these two are only kept for their room
	bounds  []image.Rectangle // of each in flat
}

// New returns a raster of that many pixels.
func New(size image.Point) *Raster {
	return &Raster{picture: image.NewNRGBA(image.Rectangle{Max: size})}
}

// Picture returns the raster's own image, which the next Draw changes.
func (r *Raster) Picture() *image.NRGBA { return r.picture }

// Draw brings the picture up to date, and returns the rectangles that changed. It keeps the list.
func (r *Raster) Draw(list drawing.List) []image.Rectangle {
	changed := differences(r.shown, list)
	r.shown = list
	r.masks.trim()
	r.images.trim()
	for i := range changed {
		changed[i] = changed[i].Intersect(r.picture.Rect)
		r.redraw(changed[i])
	}
	return changed
}

func (r *Raster) redraw(area image.Rectangle) {
	r.flat, r.bounds = r.flat[:0], r.bounds[:0]
	r.flat.AddFlat(r.shown, area)
	for _, item := range r.flat {
		r.bounds = append(r.bounds, item.Bounds())
	}
	// Strips keep what is drawn over again in the processor's cache.
	const height = 32
	for y := area.Min.Y; y < area.Max.Y; y += height {
		strip := image.Rect(area.Min.X, y, area.Max.X, min(y+height, area.Max.Y))
		for i, bounds := range r.bounds {
			if bounds.Overlaps(strip) {
				r.draw(r.flat[i], canvas{r.picture, bounds.Intersect(strip)})
			}
		}
	}
}

func (r *Raster) draw(item drawing.Item, c canvas) {
	switch item := item.(type) {
	case drawing.Rect:
		c.fill(item.Colour)
	case drawing.Fill:
		c.blend(r.masks.of(item), item.Origin, item.Colour)
	case drawing.Text:
		c.write(item)
	case drawing.Image:
		// As RGBA the picture takes the fast path, and the two differ only where it is translucent.
		draw.Draw((*image.RGBA)(c.picture), c.clip, r.images.of(item), c.clip.Min.Sub(item.Area.Min), draw.Over)
	case drawing.Veil:
		c.darken(item.Eighths)
	}
}

// differences returns the bounds of the items that only one of two lists has.
func differences(old, next drawing.List) (changed []image.Rectangle) {
	// Most items keep their place, and need no looking up.
	var moved [2]drawing.List
	for i := range max(len(old), len(next)) {
		if i < min(len(old), len(next)) && old[i] == next[i] {
			continue
		}
		for side, list := range [2]drawing.List{old, next} {
			if i < len(list) {
				moved[side].Add(list[i])
			}
		}
	}
	for side, items := range moved {
		others := make(map[drawing.Item]bool, len(moved[1-side]))
		for _, item := range moved[1-side] {
			others[item] = true
		}
		for _, item := range items {
			if !others[item] {
				changed = include(changed, item.Bounds())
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

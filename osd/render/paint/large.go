package paint

import (
	"image"
	"slices"

	"tvsudoku/osd/render/drawing"
)

// zooms are the factors of large print. The first is the usual one, and the others are for what would not fit at that.
var zooms = []float64{1.4, 1.3, 1.2, 1.1, 1}

// enlarged fills an area at the text size of the style. Large print makes the layout's unit larger there. If that cuts off
// or overlaps more than normal print does, it takes the tight layout, and only then a smaller zoom.
func (s *scene) enlarged(a area, draw func(area)) {
	if !s.style.LargeText {
		draw(a)
		return
	}
	before := *s
	attempt := func(zoom float64, tight bool) (losses int) {
		*s = before
		s.zoom, s.tight, s.scaleX, s.scaleY = zoom, tight, s.scaleX*zoom, s.scaleY*zoom
		draw(area{a.x / zoom, a.y / zoom, a.w / zoom, a.h / zoom})
		s.zoom, s.tight, s.scaleX, s.scaleY = before.zoom, before.tight, before.scaleX, before.scaleY
		s.leastZoom = min(s.leastZoom, zoom)
		return len(s.shortened) - len(before.shortened) + s.overflows - before.overflows +
			misplaced(s.List[len(before.List):], s.rect(a.inset(-gap, -gap)))
	}
	if losses := attempt(zooms[0], false); losses == 0 {
		return
	}
	usual := attempt(1, false)
	crowded := s.crowded // so large print never widens the panel at the cost of the board
	for _, zoom := range zooms {
		if losses := attempt(zoom, zoom > 1); losses <= usual {
			break
		}
	}
	s.crowded = crowded
}

// ifTight chooses between a length of the tight layout and the usual one.
func (s *scene) ifTight(tight, usual float64) float64 {
	if s.tight {
		return tight
	}
	return usual
}

// misplaced counts the items that leave a rectangle, and the texts that overlap.
func misplaced(items drawing.List, room image.Rectangle) (count int) {
	var texts []image.Rectangle
	for _, item := range items {
		if !item.Bounds().In(room) {
			count++
		}
		if text, ok := item.(drawing.Text); ok {
			if slices.ContainsFunc(texts, text.Clip.Overlaps) {
				count++
			}
			texts = append(texts, text.Clip)
		}
	}
	return count
}

// reduced lowers the zoom of one text until it fits.
func (s *scene) reduced(t typeface, fits func(typeface) bool) typeface {
	em := t.em
	for _, zoom := range zooms {
		if zoom < s.zoom && !fits(t) {
			t.em = em * zoom / s.zoom
		}
	}
	if s.zoom > 1 && !fits(t) { // the wider margins leave it less room than normal print does
		t.em = min(t.em, smallEm/s.zoom)
	}
	return t
}

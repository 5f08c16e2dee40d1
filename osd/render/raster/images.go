package raster

import (
	"image"

	"golang.org/x/image/draw"

	"tvsudoku/osd/render/drawing"
)

// images keeps pictures in the sizes that they were drawn in. A board shows each many times.
type images struct {
	known  map[imageKey]*image.RGBA
	pixels int
}

type imageKey struct {
	source *image.RGBA
	size   image.Point
}

// imagePixelLimit holds a board's and a pad's at 1080p. It is checked between redraws.
const imagePixelLimit = 1 << 18

// ForgetImages lets go of those that were drawn.
func (r *Raster) ForgetImages() { r.images = images{} }

func (m *images) trim() {
	if m.known == nil || m.pixels > imagePixelLimit {
		*m = images{known: map[imageKey]*image.RGBA{}}
	}
}

func (m *images) of(i drawing.Image) *image.RGBA {
	key := imageKey{i.Source, i.Area.Size()}
	if m.known[key] == nil {
		scaled := image.NewRGBA(image.Rectangle{Max: key.size})
		draw.BiLinear.Scale(scaled, scaled.Rect, i.Source, i.Source.Rect, draw.Src, nil)
		m.known[key] = scaled
		m.pixels += key.size.X * key.size.Y
	}
	return m.known[key]
}

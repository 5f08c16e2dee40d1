package raster

import (
	"image"
	"image/color"

	"golang.org/x/image/vector"

	"tvsudoku/osd/render/drawing"
)

// masks keeps the paths that were rasterised. A board has many signs, but few different ones.
type masks struct {
	known  map[maskKey]*image.Alpha
	pixels int
}

type maskKey struct {
	path  drawing.Path
	reach image.Point
	faint bool
}

// pixelLimit is checked between redraws, so that one never rasterises a path twice.
const pixelLimit = 2 << 20

var faintCover = image.NewUniform(color.Alpha{0xff * 3 / 5})

func (m *masks) trim() {
	if m.known == nil || m.pixels > pixelLimit {
		*m = masks{known: map[maskKey]*image.Alpha{}}
	}
}

// of returns a mask from the fill's origin to its clip's far corner.
func (m *masks) of(f drawing.Fill) *image.Alpha {
	key := maskKey{f.Path, f.Clip.Max.Sub(f.Origin), f.Faint}
	if mask := m.known[key]; mask != nil {
		return mask
	}
	rasteriser, cover := vector.NewRasterizer(key.reach.X, key.reach.Y), image.Opaque
	if f.Faint {
		cover = faintCover
	}
	f.Path.Trace(rasteriser)
	mask := image.NewAlpha(rasteriser.Bounds())
	rasteriser.Draw(mask, mask.Rect, cover, image.Point{})
	m.known[key] = mask
	m.pixels += len(mask.Pix)
	return mask
}

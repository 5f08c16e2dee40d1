package raster

import (
	"image"

	"tvsudoku/internal/osd/drawing"
	"tvsudoku/internal/resample"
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
		m.known[key] = resample.To(key.size, i.Source)
		m.pixels += key.size.X * key.size.Y
	}
	return m.known[key]
}

// overlay puts a picture, whose origin is at the given point, over all of the clip.
func (c canvas) overlay(picture *image.RGBA, at image.Point) {
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		row := c.row(c.clip, y)
		source := picture.Pix[picture.PixOffset(c.clip.Min.X-at.X, y-at.Y):]
		for x := 0; x < len(row); x += 4 {
			switch pixel, ink := (*[4]byte)(row[x:]), (*[4]byte)(source[x:]); ink[3] {
			case 0:
			case 0xff:
				*pixel = *ink
			default:
				for i := range pixel {
					pixel[i] = ink[i] + uint8(uint32(pixel[i])*uint32(0xff-ink[3])/0xff)
				}
			}
		}
	}
}

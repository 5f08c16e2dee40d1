package paint

import (
	"image"
	"math"
)

type figure uint8

const (
	disc figure = iota
	ring
	square
	topRightCorner
	bottomLeftCorner
	leftArrow
	rightArrow
	diamond

	// faint is added to another figure, so that a cell's colour shows through.
	faint figure = 0x80
)

// covers tells the figure's points in the square from -1 to 1.
func (f figure) covers(x, y float64) bool {
	switch f &^ faint {
	case diamond:
		return math.Abs(x)+math.Abs(y) <= 1
	case disc:
		return x*x+y*y <= 1
	case ring:
		return x*x+y*y <= 1 && x*x+y*y >= 0.82
	case square:
		return true
	case topRightCorner:
		return x >= y
	case bottomLeftCorner:
		return x <= y
	case leftArrow:
		return math.Abs(y) <= (1+x)/2
	}
	return math.Abs(y) <= (1-x)/2
}

// stamps keeps each figure's mask at each size.
type stamps map[stamp]*image.Alpha

type stamp struct {
	figure figure
	size   image.Point
}

func (s stamps) of(f figure, size image.Point) *image.Alpha {
	if mask := s[stamp{f, size}]; mask != nil {
		return mask
	}
	const samples = 4 // each way, in a pixel
	mask := image.NewAlpha(image.Rectangle{Max: size})
	for i := range mask.Pix {
		covered := 0
		for n := range samples * samples {
			x := (float64(i%size.X*samples+n%samples) + 0.5) / float64(size.X*samples)
			y := (float64(i/size.X*samples+n/samples) + 0.5) / float64(size.Y*samples)
			if f.covers(2*x-1, 2*y-1) {
				covered++
			}
		}
		if mask.Pix[i] = uint8(covered * 0xff / (samples * samples)); f&faint != 0 {
			mask.Pix[i] = mask.Pix[i] / 5 * 3
		}
	}
	s[stamp{f, size}] = mask
	return mask
}

package paint

import (
	"image"
	"image/color"

	"tvsudoku/osd/render/drawing"
)

type figure uint8

const (
	disc figure = iota
	ring
	thickRing
	square
	topRightCorner
	bottomLeftCorner
	leftArrow
	rightArrow
	diamond
	triangle
)

// path stretches the figure over a size.
func (f figure) path(size image.Point) drawing.Path {
	at := func(x, y float32) drawing.Point { return drawing.Point{X: x * float32(size.X), Y: y * float32(size.Y)} }
	middle := at(0.5, 0.5)
	switch f {
	case disc:
		return drawing.Ellipse(middle, middle)
	case ring, thickRing:
		hole := [...]float32{ring: 0.453, thickRing: 0.39}[f]
		return drawing.Ellipse(middle, middle) + drawing.Ellipse(middle, at(-hole, hole))
	case square:
		return drawing.Polygon(at(0, 0), at(1, 0), at(1, 1), at(0, 1))
	case topRightCorner:
		return drawing.Polygon(at(0, 0), at(1, 0), at(1, 1))
	case bottomLeftCorner:
		return drawing.Polygon(at(0, 0), at(1, 1), at(0, 1))
	case triangle:
		return drawing.Polygon(at(0.5, 0), at(1, 1), at(0, 1))
	case leftArrow:
		return drawing.Polygon(at(0, 0.5), at(1, 0), at(1, 1))
	case rightArrow:
		return drawing.Polygon(at(0, 0), at(1, 0.5), at(0, 1))
	}
	return drawing.Polygon(at(0.5, 0), at(1, 0.5), at(0.5, 1), at(0, 0.5))
}

// in returns the figure stretched over a rectangle.
func (f figure) in(r image.Rectangle, colour color.NRGBA) drawing.Fill {
	return drawing.Fill{Path: f.path(r.Size()), Origin: r.Min, Clip: r, Colour: colour}
}

// A stroke is a straight line with round ends.
type stroke struct {
	from, to  image.Point
	width     int
	colour    color.NRGBA
	clearance int // the distance that it keeps from both ends
	dashed    bool
}

func (s stroke) Bounds() image.Rectangle {
	return image.Rectangle{s.from, s.to}.Canon().Inset(-2*s.width - 1)
}

func (s stroke) AddTo(list *drawing.List) {
	bounds := s.Bounds()
	from, to := drawing.PointOf(s.from.Sub(bounds.Min)), drawing.PointOf(s.to.Sub(bounds.Min))
	length, step := drawing.Heading(from, to)
	at := func(distance float32) drawing.Point { return from.Towards(step, distance) }
	width, start, end := float32(s.width), float32(s.clearance), length-float32(s.clearance)
	dash := length
	if s.dashed {
		dash = 3 * width
	}
	var path drawing.Path
	for along := start; along < end; along += 2 * dash {
		path += drawing.Stroke(at(along), at(min(along+dash, end)), width+1)
	}
	list.Add(drawing.Fill{Path: path, Origin: bounds.Min, Clip: bounds, Colour: s.colour})
}

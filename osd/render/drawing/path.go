package drawing

import (
	"encoding/binary"
	"image"
	"math"
)

// A Point is a place between the pixels.
type Point struct{ X, Y float32 }

// PointOf returns a pixel's top left corner.
func PointOf(p image.Point) Point { return Point{float32(p.X), float32(p.Y)} }

// Towards returns the point that lies some steps away.
func (p Point) Towards(step Point, count float32) Point {
	return Point{p.X + count*step.X, p.Y + count*step.Y}
}

// A Path is closed outlines of lines and cubic curves. Where they overlap, one that
// runs the other way round is a hole. It is a string so as to be comparable, and
// two are joined with +.
type Path string

// A Tracer follows a path. The rasteriser of x/image/vector is one.
type Tracer interface {
	MoveTo(x, y float32)
	LineTo(x, y float32)
	CubeTo(bx, by, cx, cy, x, y float32)
	ClosePath()
}

// Each segment is one of these letters, followed by its points.
const (
	moveTo    = 'M'
	lineTo    = 'L'
	cubeTo    = 'C'
	closePath = 'Z'
)

func appendSegment(path []byte, letter byte, points ...Point) []byte {
	path = append(path, letter)
	for _, p := range points {
		path = binary.LittleEndian.AppendUint32(path, math.Float32bits(p.X))
		path = binary.LittleEndian.AppendUint32(path, math.Float32bits(p.Y))
	}
	return path
}

// Trace leads a tracer along the path.
func (p Path) Trace(t Tracer) {
	rest := []byte(p)
	next := func() float32 {
		bits := binary.LittleEndian.Uint32(rest)
		rest = rest[4:]
		return math.Float32frombits(bits)
	}
	for len(rest) > 0 {
		letter := rest[0]
		rest = rest[1:]
		switch letter {
		case moveTo:
			t.MoveTo(next(), next())
		case lineTo:
			t.LineTo(next(), next())
		case cubeTo:
			t.CubeTo(next(), next(), next(), next(), next(), next())
		case closePath:
			t.ClosePath()
		}
	}
}

// Polygon returns the path through some corners.
func Polygon(first Point, others ...Point) Path {
	path := appendSegment(nil, moveTo, first)
	for _, p := range others {
		path = appendSegment(path, lineTo, p)
	}
	return Path(appendSegment(path, closePath))
}

// appendQuarter curves around a middle, from the end of one radius to that of the next.
func appendQuarter(path []byte, middle, from, to Point) []byte {
	const handle = 0.5523 // of the radius; it brings a cubic curve closest to a circle
	start, end := middle.Towards(from, 1), middle.Towards(to, 1)
	return appendSegment(path, cubeTo, start.Towards(to, handle), end.Towards(from, handle), end)
}

// oval runs around two middles. Along points from the first to the second, and across beside it.
func oval(first, second, along, across Point) Path {
	back, other := Point{}.Towards(along, -1), Point{}.Towards(across, -1)
	path := appendSegment(make([]byte, 0, 128), moveTo, second.Towards(other, 1))
	path = appendQuarter(path, second, other, along)
	path = appendQuarter(path, second, along, across)
	path = appendSegment(path, lineTo, first.Towards(across, 1))
	path = appendQuarter(path, first, across, back)
	path = appendQuarter(path, first, back, other)
	return Path(appendSegment(path, closePath))
}

// Ellipse runs clockwise, or the other way round if one radius is negative.
func Ellipse(middle, radius Point) Path {
	return oval(middle, middle, Point{X: radius.X}, Point{Y: radius.Y})
}

// Heading returns the distance between two points, and a step of length 1 on that way.
func Heading(from, to Point) (length float32, step Point) {
	way := to.Towards(from, -1)
	length = float32(math.Hypot(float64(way.X), float64(way.Y)))
	if length == 0 {
		return 0, Point{X: 1}
	}
	return length, Point{way.X / length, way.Y / length}
}

// Stroke returns a straight line with round ends. It runs clockwise.
func Stroke(from, to Point, width float32) Path {
	_, step := Heading(from, to)
	along := Point{}.Towards(step, width/2)
	return oval(from, to, along, Point{-along.Y, along.X})
}

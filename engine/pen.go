package engine

import "iter"

// Strokes is a set of the pen's line segments, each one cell long, and named as seen from the cell that stores it.
type Strokes uint8

// Four strokes join the cell's middle to a later cell's, and four lie along its edges.
const (
	ToRight Strokes = 1 << iota
	ToBelow
	ToBelowRight
	ToBelowLeft
	RightEdge
	BottomEdge
	LeftEdge // only where no cell lies to the left
	TopEdge  // only where no cell lies above
)

// strokeEnds has each stroke's ends in half cells, from its cell's top left corner.
var strokeEnds = [...][2]Place{
	{{1, 1}, {1, 3}}, {{1, 1}, {3, 1}}, {{1, 1}, {3, 3}}, {{1, 1}, {3, -1}},
	{{0, 2}, {2, 2}}, {{2, 0}, {2, 2}}, {{0, 0}, {2, 0}}, {{0, 0}, {0, 2}},
}

// Ends yields the two ends of each stroke of the cell at a place.
func (s Strokes) Ends(cell Place) iter.Seq2[Point, Point] {
	point := func(half Place) Point {
		return Point{Y: Length(2*cell.Row+half.Row) * CellLength / 2, X: Length(2*cell.Column+half.Column) * CellLength / 2}
	}
	return func(yield func(Point, Point) bool) {
		for i, ends := range strokeEnds {
			if s&(1<<i) != 0 && !yield(point(ends[0]), point(ends[1])) {
				return
			}
		}
	}
}

// StrokesOf returns the strokes that a cell keeps. Every stroke on the board has exactly one such cell.
func (s *Shape) StrokesOf(c Cell) Strokes {
	ifBeside := func(rows, columns int, stroke Strokes) Strokes {
		if _, ok := s.Beside(c, rows, columns); ok {
			return stroke
		}
		return 0
	}
	joins := ifBeside(0, 1, ToRight) | ifBeside(1, 0, ToBelow) | ifBeside(1, 1, ToBelowRight) | ifBeside(1, -1, ToBelowLeft)
	shared := ifBeside(0, -1, LeftEdge) | ifBeside(-1, 0, TopEdge)
	return joins | (RightEdge|BottomEdge|LeftEdge|TopEdge)&^shared
}

// StrokesAt returns those of a cell's strokes that end at a point.
func (s *Shape) StrokesAt(c Cell, p Point) (at Strokes) {
	for stroke := ToRight; stroke != 0; stroke <<= 1 {
		for from, to := range stroke.Ends(s.Place(c)) {
			if from == p || to == p {
				at |= stroke
			}
		}
	}
	return at & s.StrokesOf(c)
}

// StrokeBetween returns the stroke that joins two points, and its cell, if the board has one.
func (s *Shape) StrokeBetween(a, b Point) (c Cell, stroke Strokes, ok bool) {
	for c := range s.Cells() {
		if stroke := s.StrokesAt(c, a) & s.StrokesAt(c, b); stroke != 0 && a != b {
			return c, stroke, true
		}
	}
	return 0, 0, false
}

package engine

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"sync"

	"tvsudoku/engine/phrase"
)

// A Cell is a place on the board, counted row by row from 0.
type Cell int

// A Shape is a board without numbers: its size, its houses, which hold every
// digit once, and its further rules.
type Shape struct {
	size     int
	region   []int // by cell; regions count in the order of their first cells
	rules    []Rule
	houses   [][]Cell
	housesAt []uint64 // by cell: a bit for each of its houses
	peers    [][]Cell // by cell: those that cannot hold the same digit

	stated  constraints
	implied func() constraints // the stated ones, and those that follow from them
}

// boxHeights has the rows of a box for each size.
var boxHeights = map[int]int{4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 15: 3, 16: 4}

// Sizes returns the lengths that a row can have.
func Sizes() []int { return slices.Sorted(maps.Keys(boxHeights)) }

var (
	plainShapes  sync.Map // by size
	classicShape = plainShape(9)
)

// Classic returns the usual shape: nine rows, columns and 3×3 regions.
func Classic() *Shape { return classicShape }

func plainShape(size int) *Shape {
	known, ok := plainShapes.Load(size)
	if !ok {
		known, _ = plainShapes.LoadOrStore(size, housed(size, boxes(size)).ruled(nil))
	}
	return known.(*Shape)
}

func boxes(size int) []int {
	height := boxHeights[size]
	region := make([]int, size*size)
	for c := range region {
		region[c] = c/size/height*height + c%size/(size/height)
	}
	return region
}

// NewShape returns a board of one of the Sizes. Regions has a label for each
// cell, or is nil for the usual boxes.
func NewShape(size int, regions []int, rules ...Rule) (*Shape, error) {
	if boxHeights[size] == 0 {
		return nil, phrase.New("there is no size %d; the sizes are 4, 6, 8, 9, 12, 15 and 16", size)
	}
	shape := plainShape(size)
	if regions != nil {
		regions, err := numberRegions(shape, regions)
		if err != nil {
			return nil, err
		}
		if !slices.Equal(regions, shape.region) {
			shape = housed(size, regions).ruled(nil)
		}
	}
	if len(rules) == 0 {
		return shape, nil
	}
	rules, err := shape.checked(rules)
	if err != nil {
		return nil, err
	}
	return shape.ruled(rules), nil
}

func numberRegions(s *Shape, labels []int) ([]int, error) {
	if len(labels) != s.Area() {
		return nil, phrase.New("found %d cells, need %d", len(labels), s.Area())
	}
	var seen, counts []int
	region := make([]int, len(labels))
	for c, label := range labels {
		if region[c] = slices.Index(seen, label); region[c] < 0 {
			region[c], seen, counts = len(seen), append(seen, label), append(counts, 0)
		}
		counts[region[c]]++
	}
	for r, count := range counts {
		if count != s.size {
			return nil, phrase.New("the region of %v has %d cells, not %d", s.name(Cell(slices.Index(region, r))), count, s.size)
		}
	}
	return region, nil
}

// housed returns the shape of rows, columns and regions.
func housed(size int, region []int) *Shape {
	s := &Shape{size: size, region: region, housesAt: make([]uint64, size*size), peers: make([][]Cell, size*size)}
	s.houses = make([][]Cell, 3*size)
	for c := range s.Cells() {
		row, column := s.Locate(c)
		for _, house := range []int{row, size + column, 2*size + region[c]} {
			s.housesAt[c] |= 1 << house
			s.houses[house] = append(s.houses[house], c)
		}
	}
	for c := range s.Cells() {
		s.peers[c] = make([]Cell, 0, 3*size)
		for other, houses := range s.housesAt {
			if houses&s.housesAt[c] != 0 && Cell(other) != c {
				s.peers[c] = append(s.peers[c], Cell(other))
			}
		}
	}
	return s
}

// Size returns the length of a row, which is also the highest digit.
func (s *Shape) Size() int { return s.size }

// Area returns the number of cells.
func (s *Shape) Area() int { return s.size * s.size }

// Cells yields every cell, row by row.
func (s *Shape) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for c := Cell(0); int(c) < s.Area() && yield(c); c++ {
		}
	}
}

// At returns the cell in a row and a column, both counted from 0.
func (s *Shape) At(row, column int) Cell { return Cell(row*s.size + column) }

// Locate returns a cell's row and column, both counted from 0.
func (s *Shape) Locate(c Cell) (row, column int) { return int(c) / s.size, int(c) % s.size }

// Houses returns the cells of each row, then of each column, then of each
// region, and then of any diagonals.
func (s *Shape) Houses() [][]Cell {
	houses := slices.Clone(s.houses)
	for i := range houses {
		houses[i] = slices.Clone(houses[i])
	}
	return houses
}

// Peers yields the cells that cannot hold the same digit as a cell.
func (s *Shape) Peers(c Cell) iter.Seq[Cell] { return slices.Values(s.peers[c]) }

// Region returns a cell's region, counted from 0 in the order of their first cells.
func (s *Shape) Region(c Cell) int { return s.region[c] }

// Jigsaw reports whether the regions are not the usual boxes.
func (s *Shape) Jigsaw() bool { return !slices.Equal(s.region, plainShape(s.size).region) }

// Plain reports whether the size says all there is to the shape.
func (s *Shape) Plain() bool { return s == classicShape || s == plainShape(s.size) }

func (s *Shape) equal(other *Shape) bool {
	return s == other || s != nil && other != nil && slices.Equal(s.region, other.region) &&
		slices.EqualFunc(s.rules, other.rules, func(a, b Rule) bool { return compareRules(a, b) == 0 })
}

func (s *Shape) contains(c Cell) bool { return c >= 0 && int(c) < s.Area() }

// Beside returns the cell that lies some rows and columns from another, if there is one.
func (s *Shape) Beside(c Cell, rows, columns int) (other Cell, ok bool) {
	row, column := s.Locate(c)
	row, column = row+rows, column+columns
	return s.At(row, column), min(row, column) >= 0 && max(row, column) < s.size
}

// neighbours returns the cells that share an edge with one.
func (s *Shape) neighbours(c Cell) []Cell {
	all := make([]Cell, 0, 4)
	for _, step := range [4][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		if other, ok := s.Beside(c, step[0], step[1]); ok {
			all = append(all, other)
		}
	}
	return all
}

// Name returns a cell as r1c9: row 1, column 9.
func (s *Shape) Name(c Cell) string {
	row, column := s.Locate(c)
	return fmt.Sprintf("r%dc%d", row+1, column+1)
}

// name describes a cell for an error message.
func (s *Shape) name(c Cell) error {
	row, column := s.Locate(c)
	return phrase.New("row %d, column %d", row+1, column+1)
}

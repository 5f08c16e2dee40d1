package engine

import (
	"iter"
	"slices"
	"sync"

	"tvsudoku/engine/phrase"
)

// A Cell is a place on the board, counted row by row from 0.
type Cell int

// A Shape is a board without numbers: its size and its houses, the groups of
// cells that hold every digit once.
type Shape struct {
	size     int
	region   []int // by cell
	houses   [][]Cell
	housesAt []uint64 // by cell: a bit for each of its houses
	peers    [][]Cell // by cell: the other cells of its houses
}

var classicShape = sync.OnceValue(func() *Shape { return boxed(3, 3) })

// Classic returns the usual shape: nine rows, columns and 3×3 regions.
func Classic() *Shape { return classicShape() }

// boxed returns the shape whose regions are boxes of rows × columns cells.
func boxed(rows, columns int) *Shape {
	size := rows * columns
	s := &Shape{
		size:     size,
		region:   make([]int, size*size),
		houses:   make([][]Cell, 3*size),
		housesAt: make([]uint64, size*size),
		peers:    make([][]Cell, size*size),
	}
	for c := range s.Cells() {
		row, column := s.Locate(c)
		s.region[c] = row/rows*rows + column/columns
		for _, house := range []int{row, size + column, 2*size + s.region[c]} {
			s.housesAt[c] |= 1 << house
			s.houses[house] = append(s.houses[house], c)
		}
	}
	for _, house := range s.houses {
		for _, c := range house {
			for _, peer := range house {
				if peer != c && !slices.Contains(s.peers[c], peer) {
					s.peers[c] = append(s.peers[c], peer)
				}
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

// Houses returns the cells of each row, then of each column, then of each region.
func (s *Shape) Houses() [][]Cell {
	houses := slices.Clone(s.houses)
	for i := range houses {
		houses[i] = slices.Clone(houses[i])
	}
	return houses
}

// Peers returns the cells that cannot hold the same digit as a cell.
func (s *Shape) Peers(c Cell) []Cell { return slices.Clone(s.peers[c]) }

// SameRegion reports whether no region border runs between two cells.
func (s *Shape) SameRegion(a, b Cell) bool { return s.region[a] == s.region[b] }

func (s *Shape) contains(c Cell) bool { return c >= 0 && int(c) < s.Area() }

// name describes a cell for an error message.
func (s *Shape) name(c Cell) error {
	row, column := s.Locate(c)
	return phrase.New("row %d, column %d", row+1, column+1)
}

package engine

import (
	"fmt"
	"iter"
	"slices"

	"tvsudoku/internal/phrase"
)

// A Cell is a place on the board, counted row by row from 0. Gaps between grids do not count.
type Cell int

// A Place is a row and a column of the board, both counted from 0.
type Place struct{ Row, Column int }

// These limits have room for a samurai, and for twins of 16×16.
const (
	MaxArea   = 512 // cells
	sideLimit = 40
)

const noCell Cell = -1

// A layout is where a shape's grids and cells lie.
type layout struct {
	size          int     // of each grid
	grids         []Place // their top left corners
	rows, columns int
	places        []Place // by cell
	cells         []Cell  // row by row, with noCell in the gaps
}

func newLayout(size int, grids []Place) (*layout, error) {
	l := &layout{size: size, grids: slices.Clone(grids)}
	for i, g := range grids {
		if min(g.Row, g.Column) < 0 || max(g.Row, g.Column) > sideLimit-size || slices.Contains(grids[:i], g) {
			return nil, phrase.New("grid %d lies on another, or beyond row or column %d", i+1, sideLimit)
		}
		l.rows, l.columns = max(l.rows, g.Row+size), max(l.columns, g.Column+size)
	}
	onTop := slices.ContainsFunc(grids, func(g Place) bool { return g.Row == 0 })
	onLeft := slices.ContainsFunc(grids, func(g Place) bool { return g.Column == 0 })
	if !onTop || !onLeft {
		return nil, phrase.New("a grid must lie in the first row, and one in the first column")
	}
	for row := range l.rows {
		for column := range l.columns {
			c, p := noCell, Place{row, column}
			if l.gridAt(p) >= 0 {
				c = Cell(len(l.places))
				l.places = append(l.places, p)
			}
			l.cells = append(l.cells, c)
		}
	}
	if len(l.places) > MaxArea {
		return nil, phrase.New("found %d cells, the limit is %d", len(l.places), MaxArea)
	}
	return l, nil
}

// gridAt returns the first grid that covers a place, or -1.
func (l *layout) gridAt(p Place) int {
	return slices.IndexFunc(l.grids, func(g Place) bool { return l.covers(g, p) })
}

func (l *layout) covers(grid, p Place) bool {
	row, column := p.Row-grid.Row, p.Column-grid.Column
	return min(row, column) >= 0 && max(row, column) < l.size
}

func (l *layout) gridHolds(grid int, cells []Cell) bool {
	return !slices.ContainsFunc(cells, func(c Cell) bool { return !l.covers(l.grids[grid], l.places[c]) })
}

// boxes labels each cell with its usual box.
func (l *layout) boxes() []int {
	height := BoxHeight(l.size)
	width := l.size / height
	labels := make([]int, len(l.places))
	for c, p := range l.places {
		g := l.grids[l.gridAt(p)]
		top, left := p.Row-(p.Row-g.Row)%height, p.Column-(p.Column-g.Column)%width
		labels[c] = top*l.columns + left
	}
	return labels
}

// Size returns the length of a grid's rows, which is also the highest digit.
func (s *Shape) Size() int { return s.size }

// Extent returns how many rows and columns the grids take together.
func (s *Shape) Extent() (rows, columns int) { return s.rows, s.columns }

// Grids returns the top left corner of each grid. Most shapes have one.
func (s *Shape) Grids() []Place { return slices.Clone(s.grids) }

// GridCells returns the cells of one of Grids, row by row.
func (s *Shape) GridCells(grid int) []Cell {
	cells, corner := make([]Cell, s.size*s.size), s.grids[grid]
	for i := range cells {
		cells[i] = s.At(corner.Row+i/s.size, corner.Column+i%s.size)
	}
	return cells
}

// Area returns the number of cells.
func (s *Shape) Area() int { return len(s.places) }

// Cells yields every cell, row by row.
func (s *Shape) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for c := range Cell(s.Area()) {
			if !yield(c) {
				return
			}
		}
	}
}

// At returns the cell in a row and a column, both counted from 0. Where there is
// none, it is negative.
func (s *Shape) At(row, column int) Cell {
	if row < 0 || row >= s.rows || column < 0 || column >= s.columns {
		return noCell
	}
	return s.cells[row*s.columns+column]
}

// Place returns a cell's place.
func (s *Shape) Place(c Cell) Place { return s.places[c] }

// Locate returns a cell's row and column, both counted from 0.
func (s *Shape) Locate(c Cell) (row, column int) { return s.places[c].Row, s.places[c].Column }

func (s *Shape) contains(c Cell) bool { return c >= 0 && int(c) < s.Area() }

// Beside returns the cell that lies some rows and columns from another, if there is one.
func (s *Shape) Beside(c Cell, rows, columns int) (other Cell, ok bool) {
	row, column := s.Locate(c)
	other = s.At(row+rows, column+columns)
	return other, other != noCell
}

// Neighbours returns the cells that share an edge with one.
func (s *Shape) Neighbours(c Cell) []Cell {
	all := make([]Cell, 0, 4)
	for _, step := range [4]Place{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		if other, ok := s.Beside(c, step.Row, step.Column); ok {
			all = append(all, other)
		}
	}
	return all
}

// Line returns a grid's length of cells, from a place on and a step apart.
func (s *Shape) Line(from, step Place) []Cell {
	cells := make([]Cell, s.size)
	for i := range cells {
		cells[i] = s.At(from.Row+i*step.Row, from.Column+i*step.Column)
	}
	return cells
}

// Name returns a cell as r1c9: row 1, column 9.
func (s *Shape) Name(c Cell) string {
	row, column := s.Locate(c)
	return fmt.Sprintf("r%dc%d", row+1, column+1)
}

// name describes a cell for an error message.
func (s *Shape) name(c Cell) phrase.Text {
	row, column := s.Locate(c)
	return phrase.Textf("row %d, column %d", row+1, column+1)
}

// Places returns each cell's row and column.
func (s *Shape) Places() []Place { return slices.Clone(s.places) }

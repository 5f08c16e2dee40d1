package engine

import (
	"cmp"
	"slices"

	"tvsudoku/engine/houseset"
	"tvsudoku/internal/phrase"
)

// NewFreeShape returns a board that is no Sudoku grid, with cells at any places and digits up to a size.
// Only its rules bind the digits. Its regions have a label for each place, and are only drawn.
// The places must be in the order of the rows.
func NewFreeShape(size int, places []Place, regions []int, rules ...Rule) (*Shape, error) {
	if size < MinSize || size > MaxSize {
		return nil, errNoSize(size)
	}
	l, err := newFreeLayout(size, places)
	if err != nil {
		return nil, err
	}
	if len(regions) != len(places) {
		return nil, phrase.New("found %d cells, need %d", len(regions), len(places))
	}
	region, _ := numbered(regions)
	bare := &Shape{layout: l, region: region, housesAt: make([]houseset.Set, len(places)), peers: make([][]Cell, len(places))}
	return bare.withCheckedRules(rules)
}

func newFreeLayout(size int, places []Place) (*layout, error) {
	if len(places) > MaxArea {
		return nil, phrase.New("found %d cells, the limit is %d", len(places), MaxArea)
	}
	l := &layout{size: size, places: slices.Clone(places)}
	fits := len(places) > 0
	for i, p := range places {
		inOrder := i == 0 || cmp.Or(p.Row-places[i-1].Row, p.Column-places[i-1].Column) > 0
		fits = fits && inOrder && min(p.Row, p.Column) >= 0 && max(p.Row, p.Column) < sideLimit
		l.rows, l.columns = max(l.rows, p.Row+1), max(l.columns, p.Column+1)
	}
	if !fits {
		return nil, phrase.New("the cells must be listed row by row, within %d rows and columns", sideLimit)
	}
	l.cells = slices.Repeat([]Cell{noCell}, l.rows*l.columns)
	for c, p := range places {
		l.cells[p.Row*l.columns+p.Column] = Cell(c)
	}
	return l, nil
}

// Free reports whether the shape is one of NewFreeShape, and so has no Grids.
func (s *Shape) Free() bool { return len(s.grids) == 0 }

// addFreeHouse takes cells that all differ for a house, if they are a whole row, column or region.
func (s *Shape) addFreeHouse(cells []Cell) {
	if len(cells) != s.size || len(s.houses) == houseset.Limit {
		return
	}
	first := s.places[cells[0]]
	inRow := !slices.ContainsFunc(cells, func(c Cell) bool { return s.places[c].Row != first.Row })
	inColumn := !slices.ContainsFunc(cells, func(c Cell) bool { return s.places[c].Column != first.Column })
	region := slices.DeleteFunc(slices.Collect(s.Cells()), func(c Cell) bool { return s.region[c] != s.region[cells[0]] })
	switch {
	case inRow:
		s.addHouse(House{Kind: RowHouse, Number: first.Row + 1, Cells: cells})
	case inColumn:
		s.addHouse(House{Kind: ColumnHouse, Number: first.Column + 1, Cells: cells})
	case slices.Equal(region, cells):
		s.addHouse(House{Kind: RegionHouse, Number: s.region[cells[0]] + 1, Cells: cells})
	}
}

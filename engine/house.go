package engine

import (
	"slices"

	"tvsudoku/engine/houseset"
	"tvsudoku/internal/phrase"
)

// A HouseKind says what a House is.
type HouseKind uint8

// The kinds of houses.
const (
	RowHouse HouseKind = iota
	ColumnHouse
	RegionHouse // a box, or a jigsaw's region
	DiagonalHouse
	ExtraHouse // a shaded one, such as a windoku's
	PlaceHouse // the same place of each box
)

// A House holds every digit once.
type House struct {
	Kind   HouseKind
	Number int    // among its kind, from 1; for a line, that of the board's row or column
	Grid   int    // for a line of a shape with several grids, which one, from 1; else 0
	Cells  []Cell // shared; do not change them
}

// Name returns a text such as "row 3".
func (h House) Name() phrase.Text {
	var name phrase.Text
	switch h.Kind {
	case RowHouse:
		name = phrase.Textf("row %d", h.Number)
	case ColumnHouse:
		name = phrase.Textf("column %d", h.Number)
	case RegionHouse:
		name = phrase.Textf("box %d", h.Number)
	case DiagonalHouse:
		name = phrase.Textf("diagonal %d", h.Number)
	case PlaceHouse:
		name = phrase.Textf("place %d of the boxes", h.Number)
	default:
		name = phrase.Textf("shaded region %d", h.Number)
	}
	if h.Grid > 0 {
		return phrase.Textf("%v (grid %d)", name, h.Grid)
	}
	return name
}

// NamedHouses returns each grid's rows and then its columns, then the regions, and
// then the houses that rules add.
func (s *Shape) NamedHouses() []House { return slices.Clone(s.houses) }

// Houses returns the cells of each of NamedHouses.
func (s *Shape) Houses() [][]Cell {
	houses := make([][]Cell, len(s.houses))
	for i, h := range s.houses {
		houses[i] = slices.Clone(h.Cells)
	}
	return houses
}

func (s *Shape) addHouse(h House) {
	for _, c := range h.Cells {
		s.housesAt[c] = s.housesAt[c].Or(houseset.Of(len(s.houses)))
	}
	s.houses = append(s.houses, h)
}

// addNextHouse numbers it behind the others of its kind.
func (s *Shape) addNextHouse(kind HouseKind, cells []Cell) {
	h := House{Kind: kind, Number: 1, Cells: cells}
	for _, other := range s.houses {
		if other.Kind == kind {
			h.Number++
		}
	}
	s.addHouse(h)
}

// shapeOfHouses returns the shape of rows, columns and regions.
func shapeOfHouses(l *layout, region []int) *Shape {
	s := &Shape{layout: l, region: region, housesAt: make([]houseset.Set, len(region))}
	for i, g := range l.grids {
		grid := 0
		if len(l.grids) > 1 {
			grid = i + 1
		}
		for row := g.Row; row < g.Row+l.size; row++ {
			s.addHouse(House{RowHouse, row + 1, grid, s.Line(Place{row, g.Column}, Place{0, 1})})
		}
		for column := g.Column; column < g.Column+l.size; column++ {
			s.addHouse(House{ColumnHouse, column + 1, grid, s.Line(Place{g.Row, column}, Place{1, 0})})
		}
	}
	regions := make([][]Cell, len(region)/l.size)
	for c, r := range region {
		regions[r] = append(regions[r], Cell(c))
	}
	for i, cells := range regions {
		s.addHouse(House{Kind: RegionHouse, Number: i + 1, Cells: cells})
	}
	s.peers = make([][]Cell, s.Area())
	for c, houses := range s.housesAt {
		s.peers[c] = make([]Cell, 0, 3*l.size)
		for other, others := range s.housesAt {
			if houses.Meets(others) && other != c {
				s.peers[c] = append(s.peers[c], Cell(other))
			}
		}
	}
	return s
}

// Package grids takes shapes apart and puts them together, for the readers and the generator.
package grids

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
)

// Regions returns a shape's, by cell.
func Regions(shape *engine.Shape) (regions []int) {
	for c := range shape.Cells() {
		regions = append(regions, shape.Region(c))
	}
	return regions
}

// WithRules returns a shape with the same grids and regions, and these rules.
func WithRules(shape *engine.Shape, rules ...engine.Rule) (*engine.Shape, error) {
	return engine.NewLayout(shape.Size(), shape.Grids(), Regions(shape), rules...)
}

// Spread returns the digits of each grid as those of their shape.
func Spread(shape *engine.Shape, grids ...engine.Grid) engine.Grid {
	all := make(engine.Grid, shape.Area())
	for grid, digits := range grids {
		cells := shape.GridCells(grid)
		for own, d := range digits {
			all[cells[own]] = cmp.Or(d, all[cells[own]])
		}
	}
	return all
}

// Apart is the inverse of Spread.
func Apart(shape *engine.Shape, all engine.Grid) (grids []engine.Grid) {
	for grid := range shape.Grids() {
		var digits engine.Grid
		for _, c := range shape.GridCells(grid) {
			digits = append(digits, all[c])
		}
		grids = append(grids, digits)
	}
	return grids
}

// InTurn returns each grid's digits after the other's, so that shared cells come twice.
func InTurn(shape *engine.Shape, all engine.Grid) engine.Grid {
	if shape.Area() == shape.Size()*shape.Size() {
		return all
	}
	return slices.Concat(Apart(shape, all)...)
}

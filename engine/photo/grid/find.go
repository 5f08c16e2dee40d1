// Package grid finds the square grids in a picture, however they are turned, tilted or bent. It knows no numbers.
//
// Any blank patch with four corners is a seed. From it a lattice grows strip by strip, each time measuring the lines
// where the surface so far expects them, and fitting the surface again. So one clear cell is enough to find a grid.
package grid

import (
	"context"
	"slices"

	"tvsudoku/engine/photo/grey"
)

// These bound the work on a picture that is full of squares.
const (
	mostSeeds = 3000
	mostCells = 3000 // of all lattices
	mostGrids = 20
	mostTries = 4 // on cells of one size in one place
)

// A grid whose lines are only fairly present may be a poor fit, so other seeds in it are tried too.
const fairly, clearly = 0.65, 0.93

// Find returns the grids of 9×9, 6×6 and 4×4 cells, those with the largest cells first.
// Where grids stand close together, a wrong one may overlap the right ones.
func Find(ctx context.Context, picture grey.Pyramid) (grids []Grid, err error) {
	var found, tried []*lattice
	cells := 0
	seeds := seedsOf(picture)
	for _, s := range seeds[:min(len(seeds), mostSeeds)] {
		if ctx.Err() != nil || cells > mostCells || len(grids) >= mostGrids {
			break
		}
		if covering(found, s) > 0 || covering(tried, s) >= mostTries {
			continue
		}
		l := grownFrom(picture, s)
		if l == nil {
			continue
		}
		for _, square := range l.windows() {
			g, presence := gridOf(square)
			if presence > fairly && !slices.ContainsFunc(grids, g.isSame) {
				grids = append(grids, g)
			}
			if presence > clearly {
				found = append(found, square)
			}
		}
		tried = append(tried, l)
		cells += l.cells(Across) * l.cells(Down)
	}
	return grids, ctx.Err()
}

// covering counts the lattices of which a seed may be a cell.
func covering(lattices []*lattice, s seed) int {
	return len(slices.DeleteFunc(slices.Clone(lattices), func(l *lattice) bool {
		return s.area() < l.cellArea()/3 || !l.holds(s.middle())
	}))
}

// grownFrom returns nil unless a seed is a cell among others.
func grownFrom(picture grey.Pyramid, s seed) *lattice {
	l := newLattice(picture, s)
	l.remeasure()
	presence := l.remeasure() // again, since the seed's corners were rough
	if presence < 0.6 {
		return nil
	}
	l.grow()
	for _, a := range []Axis{Across, Down, Across} {
		wasDivided := l.divide(a)
		if wasDivided {
			l.grow()
		}
	}
	if min(l.cells(Across), l.cells(Down)) < 2 {
		return nil
	}
	l.remeasure()
	l.grow()
	l.addOpenStrips()
	for _, a := range []Axis{Across, Down} {
		// A fold or a glare may hide a strip of what is a 9×9 by its other side.
		for tries := 0; tries < 3 && l.cells(a) < 9 && l.cells(a.other()) >= 8 && l.cells(a.other()) <= 10; tries++ {
			l.addFaintStrip(a)
			l.remeasure()
			l.grow()
		}
	}
	return l
}

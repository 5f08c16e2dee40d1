package engine

import (
	"context"
	"math/rand/v2"
	"slices"
)

// randomJigsaw turns a full grid's boxes into irregular regions. The regions and
// the digits change in turn, each as far as the other allows.
func randomJigsaw(ctx context.Context, p Puzzle, rng *rand.Rand) (Puzzle, error) {
	const rounds = 10
	for range rounds {
		p.shape = p.shape.withRegions(tradeRegionCells(p.shape, p.givens, rng))
		loose := make(Grid, len(p.givens))
		var erased DigitSet
		for _, d := range rng.Perm(p.shape.size)[:min(p.shape.size, 7)] {
			erased = erased.With(Digit(d + 1))
		}
		for c, d := range p.givens {
			if !erased.Has(d) {
				loose[c] = d
			}
		}
		grid, err := newFiller(ctx, p.shape, rng, p.shape.Area()).fill(loose)
		if err != nil {
			return p, err
		}
		if grid != nil {
			p.givens = grid
		}
	}
	shape, err := NewShape(p.shape.size, p.shape.region)
	return Puzzle{shape, p.givens}, err
}

// tradeRegionCells lets neighbouring regions trade cells with the same digit. The
// solution then still holds, so no layout has to be tried in vain.
func tradeRegionCells(s *Shape, solution Grid, rng *rand.Rand) []int {
	region, around := slices.Clone(s.region), make([][]Cell, s.Area())
	home := s.boxed
	holder := make([][17]Cell, s.size) // by region and digit
	for c := range s.Cells() {
		around[c] = s.neighbours(c)
		holder[region[c]][solution[c]] = c
	}
	seen, walk := make([]int, s.Area()), 0
	var reach func(c Cell) int
	reach = func(c Cell) int {
		count := 1
		seen[c] = walk
		for _, n := range around[c] {
			if region[n] == region[c] && seen[n] != walk {
				count += reach(n)
			}
		}
		return count
	}
	for range 6 * s.Area() {
		a := Cell(rng.IntN(s.Area()))
		from, to, d := region[a], region[around[a][rng.IntN(len(around[a]))]], solution[a]
		b := holder[to][d]
		if from == to || !slices.ContainsFunc(around[b], func(n Cell) bool { return region[n] == from }) {
			continue
		}
		if home[a] == to && home[b] == from && rng.IntN(4) > 0 {
			continue // mostly away from the boxes
		}
		region[a], region[b] = to, from
		walk++
		if reach(a) == s.size && reach(b) == s.size {
			holder[to][d], holder[from][d] = a, b
		} else {
			region[a], region[b] = from, to
		}
	}
	return region
}

package rules

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tvsudoku/engine"
)

// smallGrids returns the 288 full 4×4 boards.
func smallGrids() (all []engine.Grid) {
	plain, _ := engine.NewShape(4, nil)
	var fill func(grid engine.Grid)
	fill = func(grid engine.Grid) {
		if len(grid) == 16 {
			all = append(all, slices.Clone(grid))
			return
		}
		taken := engine.DigitSet(0)
		for peer := range plain.Peers(engine.Cell(len(grid))) {
			if int(peer) < len(grid) {
				taken = taken.With(grid[peer])
			}
		}
		for d := engine.Digit(1); d <= 4; d++ {
			if !taken.Has(d) {
				fill(append(grid, d))
			}
		}
	}
	fill(nil)
	return all
}

func TestRulesLeaveTheSolutionsThatTheirWordsAllow(t *testing.T) {
	t.Parallel()
	differ := func(d ...engine.Digit) bool { return len(slices.Compact(slices.Sorted(slices.Values(d)))) == len(d) }
	count := func(d engine.Digit, among ...engine.Digit) int {
		return len(slices.DeleteFunc(among, func(other engine.Digit) bool { return other != d }))
	}
	grids, rng := smallGrids(), rand.New(rand.NewPCG(1, 0))
	for _, test := range []struct {
		rule  engine.Rule
		holds func(g engine.Grid) bool
	}{
		{engine.Rule{Kind: Windoku}, func(g engine.Grid) bool { return differ(g[5], g[6], g[9], g[10]) }},
		{engine.Rule{Kind: ExtraRegion, Cells: []engine.Cell{0, 3, 12, 15}}, func(g engine.Grid) bool {
			return differ(g[0], g[3], g[12], g[15])
		}},
		{engine.Rule{Kind: OutsideSum, Cells: []engine.Cell{1, 6, 11}, Value: 6}, func(g engine.Grid) bool {
			return g[1]+g[6]+g[11] == 6
		}},
		{engine.Rule{Kind: Quadruple, Cells: []engine.Cell{5, 6, 9, 10}, Values: []int64{2, 2, 3}}, func(g engine.Grid) bool {
			return count(2, g[5], g[6], g[9], g[10]) >= 2 && count(3, g[5], g[6], g[9], g[10]) >= 1
		}},
	} {
		shape, err := engine.NewShape(4, nil, test.rule)
		if err != nil {
			t.Fatal(err)
		}
		for range 200 {
			givens, from := make(engine.Grid, 16), grids[rng.IntN(len(grids))]
			for _, c := range rng.Perm(16)[:rng.IntN(6)] {
				givens[c] = from[c]
			}
			want := make([]engine.DigitSet, 16)
			for _, g := range grids {
				fits := slices.EqualFunc(givens, g, func(given, d engine.Digit) bool { return given == engine.Empty || given == d })
				if fits && test.holds(g) {
					for c, d := range g {
						want[c] = want[c].With(d)
					}
				}
			}
			var got []engine.DigitSet
			if p, err := engine.NewPuzzle(shape, givens); err == nil {
				got, _ = p.Options(t.Context())
			}
			if got == nil {
				got = make([]engine.DigitSet, 16)
			}
			if !slices.Equal(got, want) {
				t.Fatalf("%s with %v allows %v, want %v", test.rule.Kind, givens, got, want)
			}
		}
	}
}

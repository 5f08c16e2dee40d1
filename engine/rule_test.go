package engine

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// smallGrids returns the 288 full 4×4 boards.
func smallGrids() (all []Grid) {
	var fill func(grid Grid)
	fill = func(grid Grid) {
		if len(grid) == 16 {
			all = append(all, slices.Clone(grid))
			return
		}
		taken := DigitSet(0)
		for peer := range plainShape(4).Peers(Cell(len(grid))) {
			if int(peer) < len(grid) {
				taken = taken.With(grid[peer])
			}
		}
		for d := Digit(1); d <= 4; d++ {
			if !taken.Has(d) {
				fill(append(grid, d))
			}
		}
	}
	fill(nil)
	return all
}

func TestRulesLeaveTheSolutionsThatTheirWordsAllow(t *testing.T) {
	differ := func(d ...Digit) bool { return len(slices.Compact(slices.Sorted(slices.Values(d)))) == len(d) }
	count := func(d Digit, among ...Digit) int {
		return len(slices.DeleteFunc(among, func(other Digit) bool { return other != d }))
	}
	grids, rng := smallGrids(), rand.New(rand.NewPCG(1, 0))
	for _, test := range []struct {
		rule  Rule
		holds func(g Grid) bool
	}{
		{Rule{Kind: windoku}, func(g Grid) bool { return differ(g[5], g[6], g[9], g[10]) }},
		{Rule{Kind: extraRegion, Cells: []Cell{0, 3, 12, 15}}, func(g Grid) bool {
			return differ(g[0], g[3], g[12], g[15])
		}},
		{Rule{Kind: outsideSum, Cells: []Cell{1, 6, 11}, Value: 6}, func(g Grid) bool { return g[1]+g[6]+g[11] == 6 }},
		{Rule{Kind: quadruple, Cells: []Cell{5, 6, 9, 10}, Values: []int64{2, 2, 3}}, func(g Grid) bool {
			return count(2, g[5], g[6], g[9], g[10]) >= 2 && count(3, g[5], g[6], g[9], g[10]) >= 1
		}},
	} {
		shape, err := NewShape(4, nil, test.rule)
		if err != nil {
			t.Fatal(err)
		}
		for range 200 {
			givens, from := make(Grid, 16), grids[rng.IntN(len(grids))]
			for _, c := range rng.Perm(16)[:rng.IntN(6)] {
				givens[c] = from[c]
			}
			want := 0
			for _, g := range grids {
				fits := slices.EqualFunc(givens, g, func(given, d Digit) bool { return given == Empty || given == d })
				if fits && test.holds(g) {
					want++
				}
			}
			got := 0
			if p, err := NewPuzzle(shape, givens); err == nil {
				got = countPlainly(t, p, len(grids))
			}
			if got != want {
				t.Fatalf("%s with %v has %d solutions, want %d", test.rule.Kind, givens, got, want)
			}
		}
	}
}

package classic

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"tvsudoku/engine/digit"
	"tvsudoku/engine/testsets"
)

func gridOf(line string) (g Grid) {
	for c := range g {
		if line[c] != '.' {
			g[c] = digit.Digit(line[c] - '0')
		}
	}
	return g
}

// clashes checks a grid without any of the solver's tables.
func clashes(g *Grid) bool {
	for a := range g {
		for b := range a {
			if g[a] != 0 && g[a] == g[b] && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3) {
				return true
			}
		}
	}
	return false
}

// countSolutions also checks each of them.
func countSolutions(t *testing.T, givens Grid, limit int) int {
	solutions, seen := make([]Grid, limit), map[Grid]bool{}
	count, err := Solve(t.Context(), &givens, solutions)
	for _, s := range solutions[:count] {
		for c := range s {
			if s[c] == 0 || givens[c] != 0 && s[c] != givens[c] {
				t.Fatalf("%v does not complete %v", s, givens)
			}
		}
		if seen[s] || clashes(&s) || err != nil {
			t.Fatalf("%v is wrong or came twice: %v", s, err)
		}
		seen[s] = true
	}
	return count
}

func TestPublicSolutionCounts(t *testing.T) {
	for _, line := range testsets.Lines(t, "solution-counts.txt") {
		fields, got := strings.Split(line, ":"), 0
		if givens := gridOf(line); !clashes(&givens) {
			got = countSolutions(t, givens, 1000)
		}
		if strconv.Itoa(got) != fields[1] {
			t.Errorf("%s: found %d", line, got)
		}
	}
}

func TestPublicSetsHaveOneSolutionEach(t *testing.T) {
	for _, name := range []string{"rated.txt", "17-clue.txt", "top1465.txt", "hardest.txt"} {
		for _, line := range testsets.Lines(t, name) {
			if count := countSolutions(t, gridOf(line), 2); count != 1 {
				t.Errorf("%s: found %d", line, count)
			}
		}
	}
}

// sprinkled changes some cells at random, and empties those that would clash.
func sprinkled(rng *rand.Rand, g Grid, count int) Grid {
	for range count {
		c := rng.IntN(Cells)
		g[c] = digit.Digit(1 + rng.IntN(9))
		if clashes(&g) {
			g[c] = 0
		}
	}
	return g
}

// A sparse grid can hide a contradiction from a search for a very long time.
func TestSparseGridsTakeLittleWork(t *testing.T) {
	grids := []Grid{
		{},
		gridOf(".41.....7..8....3....8....5....92.............................3.......5........7."),
		gridOf("....9....8..7..4.114....8.......6.9.3...........................2................"),
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for len(grids) < 3000 {
		grids = append(grids, sprinkled(rng, Grid{}, 5+rng.IntN(20)))
	}
	for _, g := range grids {
		var b board
		b.load(&g)
		s := search{ctx: t.Context(), budget: 20_000}
		s.run(&b, 2, nil)
		if s.err != nil {
			t.Errorf("%v takes too long", g)
		}
	}
}

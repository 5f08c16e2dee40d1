package engine

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func TestEveryRecipeIsMetExactly(t *testing.T) {
	for _, symmetric := range []bool{true, false} {
		r := Recipe{Symmetric: symmetric}
		fewest, most := r.GivensRange()
		for r.Givens = fewest; r.Givens <= most; r.Givens++ {
			p, err := Generate(t.Context(), r, Seed(r.Givens))
			if err != nil {
				t.Fatalf("%+v: %v", r, err)
			}
			if _, err := NewPuzzle(Classic(), p.Givens()); err != nil {
				t.Errorf("%+v: %v", r, err)
			}
			if count := CountPlainly(p, 2); p.GivensCount() != r.Givens || count != 1 {
				t.Errorf("%+v: %d givens, %d solutions", r, p.GivensCount(), count)
			}
			for c := range Classic().Cells() {
				if symmetric && p.IsGiven(c) != p.IsGiven(80-c) {
					t.Errorf("%+v: cell %d breaks the symmetry", r, c)
				}
			}
		}
		for _, r.Givens = range []int{fewest - 1, most + 1} {
			if _, err := Generate(t.Context(), r, 1); err == nil {
				t.Errorf("%+v was not refused", r)
			}
		}
	}
}

// The 32-bit builds run this test too, which shows that a seed is portable.
func TestASeedAlwaysGivesTheSamePuzzle(t *testing.T) {
	p, err := Generate(t.Context(), Recipe{Givens: 22, Symmetric: true}, Seed(7).Next())
	want := gridOf("67........1......5...6.59...4...3...7.2...8.1...5...2...79.4...1......8........52")
	if err != nil || !slices.Equal(p.Givens(), want) {
		t.Errorf("got %v, %v", p.Givens(), err)
	}
}

// Each count is held against what a fair coin would give, with five standard
// deviations of room. The generator's zones only ever vary less than that.
func TestNoDigitOrCellIsFavoured(t *testing.T) {
	const puzzles = 8000
	for _, r := range []Recipe{{Givens: 26, Symmetric: true}, {Givens: 27, Symmetric: true}, {Givens: 27}} {
		var givenAt [81]float64
		var digitAt [81][10]float64
		for n, seed := 0, Seed(1); n < puzzles; n, seed = n+1, seed.Next() {
			p, err := Generate(t.Context(), r, seed)
			if err != nil {
				t.Fatal(err)
			}
			for c, d := range p.Givens() {
				digitAt[c][d]++
				givenAt[c] += float64(min(d, 1))
			}
		}
		check := func(what string, c int, count, trials, chance float64) {
			if math.Abs(count-trials*chance) > 5*math.Sqrt(trials*chance*(1-chance)) {
				t.Errorf("%+v: %s of cell %d came %v times, not about %.0f", r, what, c, count, trials*chance)
			}
		}
		for c, count := range givenAt {
			chance := float64(r.Givens) / 81
			if r.Symmetric {
				chance = float64(r.Givens/2) / 40
				if c == 40 {
					chance = float64(r.Givens % 2)
				}
			}
			check("a given", c, count, puzzles, chance)
			for d := 1; d <= 9; d++ {
				check(fmt.Sprint("the digit ", d), c, digitAt[c][d], count, 1.0/9)
			}
		}
	}
}

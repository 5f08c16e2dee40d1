package engine

import (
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
			if count := bruteForce(p.Givens(), 2); p.GivensCount() != r.Givens || count != 1 {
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
	p, err := Generate(t.Context(), Recipe{Givens: 28, Symmetric: true}, Seed(7).Next())
	want := gridOf("139..........3......5.142..7.24...3.98.....16.5...14.2..768.5......7..........679")
	if err != nil || !slices.Equal(p.Givens(), want) {
		t.Errorf("got %v, %v", p.Givens(), err)
	}
}

package engine

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// bruteForce counts solutions up to a limit, and shares no code with the solver.
func bruteForce(grid Grid, limit int) int {
	best, options := -1, []Digit(nil)
	for c := range grid {
		if grid[c] != Empty {
			continue
		}
		var taken [10]bool
		for i := range 9 {
			taken[grid[c/9*9+i]] = true
			taken[grid[i*9+c%9]] = true
			taken[grid[c/27*27+c%9/3*3+i/3*9+i%3]] = true
		}
		var free []Digit
		for d := Digit(1); d <= 9; d++ {
			if !taken[d] {
				free = append(free, d)
			}
		}
		if best < 0 || len(free) < len(options) {
			best, options = c, free
		}
	}
	if best < 0 {
		return 1
	}
	count := 0
	for _, d := range options {
		if count < limit {
			grid[best] = d
			count += bruteForce(grid, limit-count)
		}
	}
	grid[best] = Empty
	return count
}

func TestSolve(t *testing.T) {
	solution, err := puzzleOf(t, sample).Solve(t.Context())
	want := gridOf("534678912672195348198342567859761423426853791713924856961537284287419635345286179")
	if err != nil || !slices.Equal(solution, want) {
		t.Errorf("got %v, %v", solution, err)
	}
	if _, err := puzzleOf(t, "531"+sample[3:]).Solve(t.Context()); !errors.Is(err, ErrNoSolution) {
		t.Errorf("a dead end gave %v", err)
	}
	if _, err := puzzleOf(t, strings.Repeat(".", 81)).Solve(t.Context()); !errors.Is(err, ErrSeveralSolutions) {
		t.Errorf("the empty grid gave %v", err)
	}
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, err := Generate(t.Context(), Recipe{Givens: 32}, Seed(rapid.Uint64().Draw(t, "seed")))
		if err != nil {
			t.Fatal(err)
		}
		grid := p.Givens()
		for _, c := range rapid.SliceOfN(rapid.IntRange(0, 80), 0, 8).Draw(t, "emptied") {
			grid[c] = Empty
		}
		grid[rapid.IntRange(0, 80).Draw(t, "cell")] = Digit(rapid.IntRange(0, 9).Draw(t, "digit"))
		p, err = NewPuzzle(Classic(), grid)
		if err != nil {
			return
		}
		want := []error{ErrNoSolution, nil, ErrSeveralSolutions}[bruteForce(grid, 2)]
		if _, err := p.Solve(t.Context()); !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
	})
}

func TestSearchServesOtherShapes(t *testing.T) {
	empty := Unchecked(plainShape(4), make(Grid, 16))
	if _, err := empty.Solve(t.Context()); !errors.Is(err, ErrSeveralSolutions) || CountPlainly(empty, 1000) != 288 {
		t.Errorf("found %d of the 288 4×4 grids, error %v", CountPlainly(empty, 1000), err)
	}
}

func TestSearchesCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := puzzleOf(t, sample).Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("Solve gave %v", err)
	}
	if _, err := Generate(ctx, Recipe{Givens: 30}, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("Generate gave %v", err)
	}
}

package engine

import (
	"context"
	"errors"
	"fmt"

	"tvsudoku/engine/internal/classic"
)

// The errors that Solve wraps for a puzzle that is not a proper one.
var (
	ErrNoSolution       = errors.New("the puzzle has no solution")
	ErrSeveralSolutions = errors.New("the puzzle has several solutions")
)

// Solve returns the puzzle's solution, and proves that there is no other. If
// there is, it returns the first one together with ErrSeveralSolutions, in an
// error that names a cell where two differ.
func (p Puzzle) Solve(ctx context.Context) (Grid, error) {
	solutions, err := p.solutions(ctx, 2)
	switch {
	case err != nil:
		return nil, err
	case len(solutions) == 0:
		return nil, ErrNoSolution
	case len(solutions) == 1:
		return solutions[0], nil
	}
	first, second := solutions[0], solutions[1]
	var c Cell
	for first[c] == second[c] {
		c++
	}
	return first, fmt.Errorf("%w: %s can be %d or %d", ErrSeveralSolutions, p.shape.name(c), first[c], second[c])
}

// solutions returns up to limit solutions.
func (p Puzzle) solutions(ctx context.Context, limit int) ([]Grid, error) {
	if p.shape != Classic() {
		return newSearch(ctx, p.shape).solutions(p.givens, limit)
	}
	var givens classic.Grid
	for c, d := range p.givens[:len(givens)] {
		givens[c] = uint8(d)
	}
	var usual [2]classic.Grid
	found := append(usual[:0], make([]classic.Grid, limit)...)
	count, err := classic.Solve(ctx, &givens, found)
	solutions := make([]Grid, count)
	for i := range solutions {
		solutions[i] = fromClassic(&found[i])
	}
	return solutions, err
}

func fromClassic(from *classic.Grid) Grid {
	grid := make(Grid, len(from))
	for c, d := range from {
		grid[c] = Digit(d)
	}
	return grid
}

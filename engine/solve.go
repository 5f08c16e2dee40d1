package engine

import (
	"context"
	"errors"
	"fmt"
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
	solutions, err := newSearch(ctx, p.shape).solutions(p.givens, 2)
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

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
	first, second, err := p.twoSolutions(ctx)
	switch {
	case err != nil:
		return nil, err
	case first == nil:
		return nil, ErrNoSolution
	case second == nil:
		return first, nil
	}
	var c Cell
	for first[c] == second[c] {
		c++
	}
	return first, fmt.Errorf("%w: %s can be %d or %d", ErrSeveralSolutions, p.shape.name(c), first[c], second[c])
}

// twoSolutions returns nil for each that is lacking.
func (p Puzzle) twoSolutions(ctx context.Context) (first, second Grid, err error) {
	if p.shape != Classic() {
		found, err := newSearch(ctx, p.shape).solutions(p.givens, 2)
		found = append(found, nil, nil)
		return found[0], found[1], err
	}
	var givens classic.Grid
	for c, d := range (*[classic.Cells]Digit)(p.givens) {
		givens[c] = uint8(d)
	}
	var found [2]classic.Grid
	count, err := classic.Solve(ctx, &givens, found[:])
	if count > 0 {
		first = fromClassic(&found[0])
	}
	if count > 1 {
		second = fromClassic(&found[1])
	}
	return first, second, err
}

func fromClassic(from *classic.Grid) Grid {
	grid := make(Grid, len(from))
	for c, d := range from {
		grid[c] = Digit(d)
	}
	return grid
}

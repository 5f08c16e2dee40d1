package engine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine/solver/classic"
	"tvsudoku/engine/solver/general"
	"tvsudoku/internal/phrase"
)

// The errors that Solve wraps for a puzzle that is not a proper one.
var (
	ErrNoSolution       = phrase.New("the puzzle has no solution")
	ErrSeveralSolutions = phrase.New("the puzzle has several solutions")
)

// countLimit is how far the solutions of an improper puzzle are counted.
const countLimit = 20

// Solve returns the puzzle's solution, and proves that there is no other. If there is, it returns the first one
// together with ErrSeveralSolutions, in an error that names a cell where two differ.
func (p Puzzle) Solve(ctx context.Context) (Grid, error) {
	var room [2]Grid
	found, err := p.solutions(ctx, room[:])
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, p.withProse(ErrNoSolution)
	case len(found) == 1:
		return found[0], nil
	}
	return found[0], p.differing(ErrSeveralSolutions, found)
}

// Check is Solve for someone who may want to mend the puzzle: its error also counts the solutions.
func (p Puzzle) Check(ctx context.Context) error {
	var room [2]Grid
	found, cut, err := p.counted(ctx, &room)
	switch {
	case err != nil || len(found) == 1:
		return err
	case len(found) == 0:
		return p.withProse(ErrNoSolution)
	}
	count := phrase.Textf("%d in all", len(found))
	if len(found) > countLimit {
		count = phrase.Textf("over %d", countLimit)
	} else if cut {
		count = phrase.Textf("%d or more", len(found))
	}
	return p.differing(phrase.New("%w, %v", ErrSeveralSolutions, count), found)
}

// differing adds to a verdict the first cell in which two solutions differ.
func (p Puzzle) differing(verdict error, found []Grid) error {
	var c Cell
	for found[0][c] == found[1][c] {
		c++
	}
	return p.withProse(phrase.New("%w: %v can be %d or %d", verdict, p.shape.name(c), found[0][c], found[1][c]))
}

// Answer returns the grid that wins: the author's solution, or else that of Solve.
func (p Puzzle) Answer(ctx context.Context) (Grid, error) {
	if p.solution != nil {
		return p.Solution(), nil
	}
	return p.Solve(ctx)
}

// counted returns the solutions up to one more than countLimit, unless counting them was cut short.
func (p Puzzle) counted(ctx context.Context, room *[2]Grid) (found []Grid, cut bool, err error) {
	if p.shape.Unannotated() != Classic() {
		return p.anySolutions(ctx, countLimit+1, general.Usual)
	}
	found, err = p.solutions(ctx, room[:]) // the fastest path stops at two
	if len(found) > 1 && err == nil {
		found, err = p.solutions(ctx, make([]Grid, countLimit+1))
	}
	return found, false, err
}

// withProse adds to a verdict that it may be for lack of a rule.
func (p Puzzle) withProse(verdict error) error {
	if p.shape.Prose() != "" {
		return phrase.New("%w; %v", verdict, proseWarning)
	}
	return verdict
}

// Unique reports whether there is exactly one solution.
func (p Puzzle) Unique(ctx context.Context) (bool, error) {
	var room [2]Grid
	found, err := p.solutions(ctx, room[:])
	return len(found) == 1 && err == nil, err
}

// Options returns, by cell, the digits that some solution has there.
func (p Puzzle) Options(ctx context.Context) ([]DigitSet, error) {
	options, game := make([]DigitSet, len(p.givens)), Game{puzzle: p}
	for c := range p.shape.Cells() {
		for d := range game.Possible(c).All() {
			if options[c].Has(d) || p.givens[c] != Empty && d != p.givens[c] {
				continue
			}
			trial := Puzzle{shape: p.shape, givens: p.Givens()}
			trial.givens[c] = d
			found, err := trial.solutions(ctx, make([]Grid, 1))
			if err != nil {
				return nil, err
			}
			for c, d := range slices.Concat(found...) {
				options[c] = options[c].With(d)
			}
		}
		if options[c] == 0 {
			return nil, ErrNoSolution
		}
	}
	return options, nil
}

// solutions returns no more of them than a room holds, and may use it.
func (p Puzzle) solutions(ctx context.Context, room []Grid) ([]Grid, error) {
	if p.shape.Unannotated() != Classic() {
		found, _, err := p.anySolutions(ctx, len(room), general.Usual)
		return found, err
	}
	found := make([]classic.Grid, 2) // on the stack
	if len(room) != len(found) {
		found = make([]classic.Grid, len(room))
	}
	count, err := classic.Solve(ctx, (*classic.Grid)(p.givens), found)
	for i := range count {
		room[i] = slices.Clone(found[i][:])
	}
	return room[:count], err
}

// anySolutions serves every shape.
func (p Puzzle) anySolutions(ctx context.Context, limit int, pace general.Pace) (grids []Grid, cut bool, err error) {
	found, err := p.shape.problem().Solve(ctx, p.shape.candidatesOf(p.givens), limit, pace)
	for _, sets := range found.Solutions {
		grids = append(grids, fromGeneral(sets))
	}
	return grids, found.Cut, err
}

// RandomSolution completes a grid at random. It returns nil if it meets a count of dead ends first.
func (s *Shape) RandomSolution(grid Grid, rng *rand.Rand, deadEnds int) Grid {
	sets := s.problem().Random(s.candidatesOf(grid), rng, deadEnds)
	if sets == nil {
		return nil
	}
	return fromGeneral(sets)
}

func (s *Shape) candidatesOf(grid Grid) []general.Set {
	open := make([]general.Set, len(grid))
	for c, d := range grid {
		open[c] = general.Set(cmp.Or(d.Set(), DigitsUpTo(s.size)))
	}
	return open
}

func fromGeneral(sets []general.Set) Grid {
	grid := make(Grid, len(sets))
	for c, set := range sets {
		grid[c] = DigitSet(set).Lowest()
	}
	return grid
}

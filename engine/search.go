package engine

import (
	"context"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine/internal/houseset"
)

// A search finds solutions on any shape. It places singles, narrows by the
// constraints, and guesses where few candidates meet many failures. It serves
// one goroutine.
type search struct {
	ctx   context.Context
	shape *Shape
	constraints
	rng    *rand.Rand // orders the guesses, unless it is nil
	budget int        // guesses left

	limit int
	found []Grid

	blame   []int        // by cell
	houses  houseset.Set // those that changed
	queue   []int        // the constraints whose cells changed
	queued  []bool
	scratch []DigitSet
	stack   candidates // one board for each guess
}

// candidates holds, by cell, the digits that are not yet ruled out.
type candidates []DigitSet

func newSearch(ctx context.Context, shape *Shape) *search {
	s := &search{ctx: ctx, shape: shape, constraints: shape.implied(), blame: make([]int, shape.Area())}
	s.queued = make([]bool, len(s.all))
	return s
}

// solutions returns up to limit solutions. Most puzzles take only a few guesses. For the others it pays
// to set up the solver that learns.
func (s *search) solutions(givens Grid, limit int) ([]Grid, error) {
	open, ok := s.start(givens, limit)
	if !ok {
		return nil, s.ctx.Err()
	}
	s.budget = 2 * s.shape.Area()
	s.descend(slices.Clone(open))
	if s.budget == 0 && len(s.found) < limit && s.ctx.Err() == nil {
		s.learn(open)
	}
	return s.found, s.ctx.Err()
}

func (s *search) learn(open candidates) {
	for values := range newModel(s.shape, open).Solutions(s.ctx) {
		for c, value := range values {
			open[c] = DigitSet(value)
		}
		s.keep(open.grid())
		if len(s.found) == s.limit {
			return
		}
	}
}

func (s *search) keep(solution Grid) {
	if !slices.ContainsFunc(s.found, func(known Grid) bool { return slices.Equal(known, solution) }) {
		s.found = append(s.found, solution)
	}
}

// anySolution makes one random attempt, and returns nil if its guesses run out.
func (s *search) anySolution(givens Grid, rng *rand.Rand, guesses int) (Grid, error) {
	s.rng = rng
	s.budget = guesses
	if open, ok := s.start(givens, 1); ok {
		s.descend(open)
	}
	return slices.Concat(s.found...), s.ctx.Err()
}

func (s *search) start(givens Grid, limit int) (open candidates, ok bool) {
	s.limit = limit
	s.found = nil
	for i := range s.shape.houses {
		s.houses = s.houses.Or(houseset.Of(i))
	}
	open = slices.Repeat(candidates{digitsUpTo(s.shape.size)}, len(givens))
	for i := range s.all {
		s.enqueue(i)
	}
	for c, d := range givens {
		if d != Empty && !s.restrict(open, Cell(c), d.set()) {
			return nil, false
		}
	}
	return open, s.settle(open)
}

// descend tries a digit in a cell, and then goes on without it.
func (s *search) descend(open candidates) {
	for s.budget > 0 && len(s.found) < s.limit && s.settle(open) {
		s.budget--
		if s.budget%256 == 0 && s.ctx.Err() != nil {
			s.budget = 0
		}
		c, unsolved := s.tightest(open)
		if !unsolved {
			s.keep(open.grid())
			return
		}
		guess, depth := s.pick(open[c]), len(s.stack)
		s.stack = append(s.stack, open...)
		if next := s.stack[depth:]; s.restrict(next, c, guess) {
			s.descend(next)
		}
		s.stack = s.stack[:depth]
		if !s.restrict(open, c, ^guess) {
			return
		}
	}
}

func (s *search) pick(set DigitSet) DigitSet {
	if s.rng != nil {
		for range s.rng.IntN(set.Len()) {
			set &= set - 1
		}
	}
	return set & -set
}

// tightest returns the unsolved cell with the fewest candidates for its blame.
func (s *search) tightest(open candidates) (best Cell, unsolved bool) {
	count, weight := int64(1), int64(0)
	for c, set := range open {
		if set&(set-1) != 0 && int64(set.Len())*weight < count*int64(s.blame[c]+1) {
			best, count, weight = Cell(c), int64(set.Len()), int64(s.blame[c]+1)
		}
	}
	return best, weight > 0
}

func (open candidates) grid() Grid {
	grid := make(Grid, len(open))
	for c, set := range open {
		grid[c] = set.Lowest()
	}
	return grid
}

package engine

import (
	"context"
	"math"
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

// solutions returns up to limit solutions. An early wrong guess can cost
// minutes on a large board, so it starts again and again, each time with more
// patience, more blame, and without the candidates that fail at once.
func (s *search) solutions(givens Grid, limit int) ([]Grid, error) {
	open, ok := s.start(givens, limit)
	for patience := s.shape.Area(); ok && s.ctx.Err() == nil; patience = min(patience+patience/2, math.MaxInt/2) {
		s.budget = patience
		s.descend(slices.Clone(open))
		if s.budget > 0 || len(s.found) == limit {
			break
		}
		ok = s.probe(open)
	}
	return s.found, s.ctx.Err()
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

// probe removes each candidate that leads to a contradiction without a further
// guess. It reports false if that leaves no solution.
func (s *search) probe(open candidates) bool {
	trial := make(candidates, len(open))
	for progress := true; progress; {
		progress = false
		for c := range s.shape.Cells() {
			for d := range open[c].All() {
				if open[c].Len() == 1 || !open[c].Has(d) || s.ctx.Err() != nil {
					continue
				}
				copy(trial, open)
				if s.restrict(trial, c, d.set()) && s.settle(trial) {
					continue
				}
				progress = true
				if !s.restrict(open, c, ^d.set()) || !s.settle(open) {
					return false
				}
			}
		}
	}
	return true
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
			grid := open.grid()
			isSame := func(known Grid) bool { return slices.Equal(known, grid) }
			if !slices.ContainsFunc(s.found, isSame) {
				s.found = append(s.found, grid)
			}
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

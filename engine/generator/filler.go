package generator

import (
	"context"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/internal/houseset"
)

// A filler makes a random full grid of any shape. It places singles, narrows by the constraints, and guesses
// where few candidates meet many failures. Seeded puzzles depend on the order of all that, so it must not
// change, and solving does not use it. It serves one goroutine.
type filler struct {
	ctx        context.Context
	shape      *engine.Shape
	houseCells [][]engine.Cell
	housesAt   []houseset.Set // by cell
	all        []*engine.Constraint
	at         [][]int // by cell: its constraints
	rng        *rand.Rand
	budget     int // guesses left

	blame   []int        // by cell
	houses  houseset.Set // those that changed
	queue   []int        // the constraints whose cells changed
	queued  []bool
	scratch []engine.DigitSet
	stack   candidates // one board for each guess
}

// candidates holds, by cell, the digits that are not yet ruled out.
type candidates []engine.DigitSet

func newFiller(ctx context.Context, shape *engine.Shape, houses [][]engine.Cell, rng *rand.Rand, guesses int) *filler {
	s := &filler{ctx: ctx, shape: shape, houseCells: houses, all: shape.Constraints(), rng: rng, budget: guesses}
	s.blame = make([]int, shape.Area())
	s.housesAt = make([]houseset.Set, shape.Area())
	for i, cells := range houses {
		for _, c := range cells {
			s.housesAt[c] = s.housesAt[c].Or(houseset.Of(i))
		}
	}
	s.at = make([][]int, shape.Area())
	for i, constraint := range s.all {
		for _, c := range constraint.Cells {
			s.at[c] = append(s.at[c], i)
		}
	}
	s.queued = make([]bool, len(s.all))
	return s
}

// fill makes one attempt, and returns nil if its guesses run out.
func (s *filler) fill(givens engine.Grid) (full engine.Grid, err error) {
	s.complete(givens, func(g engine.Grid) bool {
		full = g
		return false
	})
	return full, s.ctx.Err()
}

// complete passes on full grids for as long as more are wanted.
func (s *filler) complete(givens engine.Grid, found func(engine.Grid) (more bool)) {
	for i := range s.houseCells {
		s.houses = s.houses.Or(houseset.Of(i))
	}
	open := slices.Repeat(candidates{engine.DigitsUpTo(s.shape.Size())}, len(givens))
	for i := range s.all {
		s.enqueue(i)
	}
	for c, d := range givens {
		if d == engine.Empty {
			continue
		}
		ok := s.restrict(open, engine.Cell(c), d.Set())
		if !ok {
			return
		}
	}
	s.descend(open, found)
}

// descend tries a digit in a cell, and then goes on without it.
func (s *filler) descend(open candidates, found func(engine.Grid) (more bool)) {
	for s.budget > 0 && s.settle(open) {
		s.budget--
		if s.budget%256 == 0 && s.ctx.Err() != nil {
			s.budget = 0
		}
		c, unsolved := s.tightest(open)
		if !unsolved {
			more := found(open.grid())
			if !more {
				s.budget = 0
			}
			return
		}
		guess, depth := s.pick(open[c]), len(s.stack)
		s.stack = append(s.stack, open...)
		next := s.stack[depth:]
		ok := s.restrict(next, c, guess)
		if ok {
			s.descend(next, found)
		}
		s.stack = s.stack[:depth]
		ok = s.restrict(open, c, ^guess)
		if !ok {
			return
		}
	}
}

func (s *filler) pick(set engine.DigitSet) engine.DigitSet {
	for range s.rng.IntN(set.Len()) {
		set &= set - 1
	}
	return set & -set
}

// tightest returns the unsolved cell with the fewest candidates for its blame.
func (s *filler) tightest(open candidates) (best engine.Cell, unsolved bool) {
	count, weight := int64(1), int64(0)
	for c, set := range open {
		if set&(set-1) != 0 && int64(set.Len())*weight < count*int64(s.blame[c]+1) {
			best, count, weight = engine.Cell(c), int64(set.Len()), int64(s.blame[c]+1)
		}
	}
	return best, weight > 0
}

func (open candidates) grid() engine.Grid {
	grid := make(engine.Grid, len(open))
	for c, set := range open {
		grid[c] = set.Lowest()
	}
	return grid
}

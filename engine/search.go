package engine

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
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

	blame   []int  // by cell
	houses  uint64 // those that changed
	queue   []int  // the constraints whose cells changed
	queued  []bool
	scratch []DigitSet
	stack   candidates // one board for each guess
}

// candidates holds, by cell, the digits that are not yet ruled out.
type candidates []DigitSet

func newSearch(ctx context.Context, shape *Shape) *search {
	s := &search{ctx: ctx, shape: shape, constraints: shape.implied(), budget: math.MaxInt, blame: make([]int, shape.Area())}
	s.queued = make([]bool, len(s.all))
	return s
}

// solutions returns up to limit solutions.
func (s *search) solutions(givens Grid, limit int) ([]Grid, error) {
	s.limit, s.found, s.houses = limit, nil, 1<<len(s.shape.houses)-1
	open := slices.Repeat(candidates{digitsUpTo(s.shape.size)}, len(givens))
	for i := range s.all {
		s.enqueue(i)
	}
	for c, d := range givens {
		if d != Empty && !s.restrict(open, Cell(c), d.set()) {
			return nil, s.ctx.Err()
		}
	}
	s.descend(open)
	return s.found, s.ctx.Err()
}

// descend tries a digit in a cell, and then goes on without it.
func (s *search) descend(open candidates) {
	for s.budget > 0 && len(s.found) < s.limit && s.settle(open) {
		if s.budget--; s.budget%256 == 0 && s.ctx.Err() != nil {
			s.budget = 0
		}
		c, unsolved := s.tightest(open)
		if !unsolved {
			s.found = append(s.found, open.grid())
			return
		}
		guess, depth := s.pick(open[c]), len(s.stack)
		s.stack = append(s.stack, open...)
		if next := s.stack[depth:]; s.restrict(next, c, guess) {
			s.descend(next)
		}
		if s.stack = s.stack[:depth]; !s.restrict(open, c, ^guess) {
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

// restrict leaves a cell only some digits, and places every naked single that
// follows. It reports false on a contradiction.
func (s *search) restrict(open candidates, c Cell, keep DigitSet) bool {
	left := open[c] & keep
	switch {
	case left == open[c]:
		return true
	case left == 0:
		s.blame[c]++
		return false
	}
	open[c], s.houses = left, s.houses|s.shape.housesAt[c]
	for _, i := range s.at[c] {
		s.enqueue(i)
	}
	if left&(left-1) == 0 {
		for _, peer := range s.shape.peers[c] {
			if open[peer]&left != 0 && !s.restrict(open, peer, ^left) {
				return false
			}
		}
	}
	return true
}

func (s *search) enqueue(i int) {
	if !s.queued[i] {
		s.queued[i], s.queue = true, append(s.queue, i)
	}
}

// settle follows up every change, and reports false on a contradiction.
func (s *search) settle(open candidates) bool {
	for ok := true; ; {
		var cells []Cell
		switch {
		case s.houses != 0:
			cells, s.houses = s.shape.houses[bits.TrailingZeros64(s.houses)], s.houses&(s.houses-1)
			ok = s.placeHiddenSingles(open, cells)
		case len(s.queue) > 0:
			i := s.queue[len(s.queue)-1]
			s.queue, s.queued[i], cells = s.queue[:len(s.queue)-1], false, s.all[i].Cells
			ok = s.narrow(open, s.all[i])
		default:
			return true
		}
		if !ok {
			for _, c := range cells {
				s.blame[c]++
			}
			return false
		}
	}
}

func (s *search) placeHiddenSingles(open candidates, house []Cell) bool {
	var once, twice, placed DigitSet
	for _, c := range house {
		if once, twice = once|open[c], twice|once&open[c]; open[c]&(open[c]-1) == 0 {
			placed |= open[c]
		}
	}
	singles := once &^ twice &^ placed
	for i := 0; singles != 0 && i < len(house); i++ {
		if hidden := open[house[i]] & singles; hidden != 0 && (hidden.Len() > 1 || !s.restrict(open, house[i], hidden)) {
			return false
		}
	}
	return once.Len() == s.shape.size
}

func (s *search) narrow(open candidates, constraint *Constraint) bool {
	s.scratch = s.scratch[:0]
	for _, c := range constraint.Cells {
		s.scratch = append(s.scratch, open[c])
	}
	constraint.narrow(s.scratch)
	for i, c := range constraint.Cells {
		if !s.restrict(open, c, s.scratch[i]) {
			return false
		}
	}
	return true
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

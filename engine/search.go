package engine

import (
	"context"
	"slices"
)

// A search finds solutions on any shape, by placing singles and guessing in the
// cell with the fewest candidates. It serves one goroutine.
type search struct {
	ctx   context.Context
	shape *Shape

	limit int
	found []Grid
}

// candidates holds, by cell, the digits that are not yet ruled out.
type candidates []DigitSet

func newSearch(ctx context.Context, shape *Shape) *search {
	return &search{ctx: ctx, shape: shape}
}

// solutions returns up to limit solutions.
func (s *search) solutions(givens Grid, limit int) ([]Grid, error) {
	s.limit, s.found = limit, nil
	open := make(candidates, len(givens))
	for c := range open {
		open[c] = digitsUpTo(s.shape.size)
	}
	for c, d := range givens {
		if d != Empty && !s.place(open, Cell(c), d.set()) {
			return nil, s.ctx.Err()
		}
	}
	s.descend(open)
	return s.found, s.ctx.Err()
}

func (s *search) descend(open candidates) {
	if s.ctx.Err() != nil || !s.placeHiddenSingles(open) {
		return
	}
	c, unsolved := open.tightest()
	if !unsolved {
		s.found = append(s.found, open.grid())
		return
	}
	for d := range open[c].All() {
		if next := slices.Clone(open); len(s.found) < s.limit && s.place(next, c, d.set()) {
			s.descend(next)
		}
	}
}

// place puts a digit in a cell, and then every naked single that follows. It
// reports false on a contradiction.
func (s *search) place(open candidates, c Cell, digit DigitSet) bool {
	if open[c]&digit == 0 {
		return false
	}
	open[c] = digit
	for _, peer := range s.shape.peers[c] {
		if open[peer]&digit == 0 {
			continue
		}
		open[peer] &^= digit
		if left := open[peer]; left.Len() <= 1 && !s.place(open, peer, left) {
			return false
		}
	}
	return true
}

// placeHiddenSingles places digits that have one cell left in a house, until
// there are no more. It reports false on a contradiction.
func (s *search) placeHiddenSingles(open candidates) bool {
	for progress := true; progress; {
		progress = false
		for _, house := range s.shape.houses {
			var once, twice DigitSet
			for _, c := range house {
				twice |= once & open[c]
				once |= open[c]
			}
			if once.Len() < s.shape.size {
				return false
			}
			for _, c := range house {
				hidden := open[c] & once &^ twice
				if hidden == 0 || open[c].Len() == 1 {
					continue
				}
				if hidden.Len() > 1 || !s.place(open, c, hidden) {
					return false
				}
				progress = true
			}
		}
	}
	return true
}

// tightest returns the unsolved cell with the fewest candidates.
func (open candidates) tightest() (best Cell, unsolved bool) {
	for c, set := range open {
		if set.Len() > 1 && (!unsolved || set.Len() < open[best].Len()) {
			best, unsolved = Cell(c), true
		}
	}
	return best, unsolved
}

func (open candidates) grid() Grid {
	grid := make(Grid, len(open))
	for c, set := range open {
		grid[c] = set.Lowest()
	}
	return grid
}

package classic

import (
	"context"
	"math"
	"math/bits"
)

// A search finds the solutions of boards. It serves one goroutine.
type search struct {
	ctx context.Context
	err error

	found        []Grid // takes the first solutions, as far as it has room
	count        int
	limit        int
	work, budget uint64 // positions visited in all, and their limit
}

// Solve finds a puzzle's solutions until there is no room for more. No two
// givens may clash.
func Solve(ctx context.Context, givens *Grid, solutions []Grid) (count int, err error) {
	var b board
	b.load(givens)
	s := search{ctx: ctx, err: ctx.Err(), budget: math.MaxUint64}
	count = s.run(&b, len(solutions), solutions)
	return count, s.err
}

// run uses up the board.
func (s *search) run(b *board, limit int, solutions []Grid) int {
	s.found, s.count, s.limit = solutions, 0, limit
	s.descend(b)
	return s.count
}

func (s *search) descend(b *board) {
	const checkEvery = 1024 // positions: well under a millisecond here
	for {
		if s.work++; s.work%checkEvery == 0 {
			if s.err = s.ctx.Err(); s.work > s.budget {
				s.err = errNotFound
			}
		}
		if s.err != nil || !b.settle() {
			return
		}
		if b.solved() {
			if s.count < len(s.found) {
				b.grid(&s.found[s.count])
			}
			s.count++
			return
		}
		in, n := b.cellToGuess()
		cell := band(1) << n
		digits := b.candidates(in, cell)
		for ; digits&(digits-1) != 0; digits &= digits - 1 {
			next := *b
			next.put(&next.planes[lowest(digits)], in, cell, peersAt[n])
			if s.descend(&next); s.count >= s.limit || s.err != nil {
				return
			}
		}
		b.put(&b.planes[lowest(digits)], in, cell, peersAt[n])
	}
}

// cellToGuess picks a cell with few candidates, whose choice has many consequences.
func (b *board) cellToGuess() (in uint8, n int) {
	choices := b.pairs
	if choices == [3]band{} {
		choices = b.unsolved
	}
	best := 0
	for i, cells := range choices {
		next, last := (i+1)%3, (i+2)%3
		for ; cells != 0; cells &= cells - 1 {
			at := lowest(cells)
			column := columnAt[at]
			score := bits.OnesCount32(b.unsolved[i]&peersAt[at]) + bits.OnesCount32(b.unsolved[next]&column|(b.unsolved[last]&column)<<1)
			best = max(best, score<<8|i<<5|at)
		}
	}
	return uint8(best >> 5 & 3), best & 31
}

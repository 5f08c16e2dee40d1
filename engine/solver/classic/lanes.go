package classic

import (
	"slices"
	"sync"

	"tvsudoku/engine/digit"
)

//go:generate go run tvsudoku/cmd/internal/lanes

// A kernel is the search's inner loop for one kind of vector. cmd/internal/lanes describes and writes them all.
type kernel struct {
	name      string
	available bool
	// advance writes to one position what follows from another by singles and locked candidates.
	advance func(to, from *position) outcome
	indexOf [Cells]uint8 // in a position
}

// A position has a bit for each candidate of each cell, and some notes of its kernel. Any byte is an index.
type position [256]digit.Set

// An outcome above zero has the index of the cell to guess in next in its lowest byte.
type outcome int

const (
	deadEnd  outcome = -1
	finished outcome = 0
)

var fastestKernel = slices.IndexFunc(kernels, func(k kernel) bool { return k.available })

// A positionStack is taken from the heap, which aligns it for the vectors. Each guess solves a cell.
type positionStack [Cells + 1]position

var positionStacks = sync.Pool{New: func() any { return new(positionStack) }}

// A laneSearch looks for up to two solutions.
type laneSearch struct {
	*kernel
	left     int // positions
	count    int
	solution *Grid
}

const anyDigit digit.Set = 1<<digits - 1

var openPosition = position(slices.Repeat([]digit.Set{anyDigit}, len(position{})))

// solve counts up to two solutions and stores one of them, unless that takes long.
func (k *kernel) solve(givens, solution *Grid) (count int, ok bool) {
	const positionLimit = 5000
	stack := positionStacks.Get().(*positionStack)
	start := &stack[0]
	*start = openPosition
	candidates := [16]digit.Set{anyDigit, 1, 2, 4, 8, 16, 32, 64, 128, 256}
	indexOf := &k.indexOf
	for c, d := range givens {
		start[indexOf[c]] = candidates[d%16]
	}
	s := laneSearch{kernel: k, left: positionLimit, solution: solution}
	s.descend(stack[:], start)
	positionStacks.Put(stack)
	return s.count, s.left > 0 || s.count > 1
}

// descend settles a position at the top of a stack. It then tries a candidate of one cell, and goes on without that.
func (s *laneSearch) descend(stack []position, from *position) {
	top := &stack[0]
	for s.left > 0 {
		s.left--
		result := s.advance(top, from)
		if result == finished {
			s.keep(top)
		}
		if result <= finished {
			return
		}
		cell := &top[uint8(result)]
		open := *cell
		*cell = open & -open
		s.descend(stack[1:], top)
		*cell = open & (open - 1)
		from = top
	}
}

func (s *laneSearch) keep(solved *position) {
	s.count++
	if s.count > 1 {
		s.left = 0
	}
	solution := s.solution
	for c, index := range &s.indexOf {
		solution[c] = solved[index].Highest()
	}
}

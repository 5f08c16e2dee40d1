package classic

import (
	"math/bits"

	"golang.org/x/sys/cpu"
)

var hasLanes = cpu.X86.HasAVX512BW

// lanes are a position in three vectors, with a bit for each candidate of each cell. A lane stands for
// a triad. Its three cells are dealt out by row plus column, so those of an upright triad lie in three
// different vectors too, and a permutation of each vector mirrors the board at its diagonal.
type lanes [3 * laneCount]uint16

// Those beyond the 27 triads repeat the first.
const laneCount, triads = 32, 27

// A permutation has for each lane the one to take its value from.
type permutation [laneCount]uint16

// laneTables are the constants of lanes_amd64.s.
type laneTables struct {
	mirror [3]permutation
	// By how many boxes and rows further in its band: the other triads of a row, those of a box, and the rest.
	box1, box2, row1, row2                 permutation
	box1row1, box2row2, box1row2, box2row1 permutation
	index                                  lanes // where each stands
}

func laneOf(band, box, row int) uint16 { return uint16(9*band + 3*(box%3) + row%3) }

func permutationBy(source func(band, box, row int) uint16) (s permutation) {
	for lane := range s {
		triad := lane
		if lane >= triads {
			triad = 0
		}
		s[lane] = source(triad/9, triad/3%3, triad%3)
	}
	return s
}

func shifted(boxes, rows int) permutation {
	return permutationBy(func(band, box, row int) uint16 { return laneOf(band, box+boxes, row+rows) })
}

var tables, indexOf = func() (t laneTables, indexOf [Cells]uint8) {
	t = laneTables{
		box1: shifted(1, 0), box2: shifted(2, 0), row1: shifted(0, 1), row2: shifted(0, 2),
		box1row1: shifted(1, 1), box2row2: shifted(2, 2), box1row2: shifted(1, 2), box2row1: shifted(2, 1),
	}
	for vector := range t.mirror {
		t.mirror[vector] = permutationBy(func(band, box, row int) uint16 { return laneOf(box, band, 3+vector-row) })
		for lane, own := range shifted(0, 0) {
			t.index[vector*laneCount+lane] = uint16(vector*laneCount) + own
		}
	}
	for c := range indexOf {
		row, column := c/9, c%9
		indexOf[c] = uint8((row+column)%3*laneCount) + uint8(laneOf(row/3, column/3, row))
	}
	return t, indexOf
}()

// A guess leaves the cell at an index some candidates.
type guess struct{ index, keep uint16 }

// The results of advance that are no index.
const (
	deadEnd  = -1
	finished = -2
)

// advance makes a guess in one position, and writes to another what follows by singles and locked
// candidates. It returns the index of the cell to guess in next.
//
//go:noescape
func advance(to, from *lanes, g guess, t *laneTables) int

// A laneSearch looks for up to two solutions.
type laneSearch struct {
	left     int // positions
	count    int
	solution *Grid
}

// solveInLanes reports whether a puzzle is soon seen to have one solution or none. The others are left to the
// portable search, so that their solutions come in the same order on every machine.
func solveInLanes(givens, solution *Grid) (count int, ok bool) {
	const anyDigit, positionLimit = 1<<digits - 1, 5000
	if !hasLanes {
		return 0, false
	}
	var start lanes
	for i := range start {
		start[i] = anyDigit
	}
	candidates := [16]uint16{anyDigit, 1, 2, 4, 8, 16, 32, 64, 128, 256}
	for c, d := range givens {
		start[indexOf[c]] = candidates[d%16]
	}
	s := laneSearch{left: positionLimit, solution: solution}
	s.descend(&start, guess{0, start[0]})
	return s.count, s.left > 0
}

// descend makes a guess. It then tries a candidate of another cell, and goes on without that.
func (s *laneSearch) descend(from *lanes, g guess) {
	var position lanes
	for s.left > 0 {
		s.left--
		index := advance(&position, from, g, &tables)
		if index == finished {
			s.keep(&position)
		}
		if index < 0 {
			return
		}
		open := position[index]
		s.descend(&position, guess{uint16(index), open & -open})
		from, g = &position, guess{uint16(index), open & (open - 1)}
	}
}

func (s *laneSearch) keep(solved *lanes) {
	s.count++
	if s.count > 1 {
		s.left = 0
	}
	for c, index := range &indexOf {
		s.solution[c] = uint8(bits.Len16(solved[index]))
	}
}

package engine

import "slices"

// Possible returns the digits that stand nowhere else in a cell's houses, and
// that its rules allow beside the other numbers, be those right or wrong. The
// cell's own number does not count against it.
func (g Game) Possible(c Cell) DigitSet {
	entries := g.entries()
	possible := DigitsUpTo(g.puzzle.shape.size)
	for _, peer := range g.puzzle.shape.peers[c] {
		possible &^= (entries[peer].Digit | g.puzzle.givens[peer]).Set()
	}
	if stated := g.puzzle.shape.stated; len(stated.at[c]) > 0 {
		others := g.Numbers()
		others[c] = Empty
		for _, i := range stated.at[c] {
			possible &= stated.all[i].Allows(nil, others)[slices.Index(stated.all[i].Cells, c)]
		}
	}
	return possible
}

// Incorrect reports whether a cell's number is not possible there, or no
// number is. It does not consult the solution.
func (g Game) Incorrect(c Cell) bool {
	possible, d := g.Possible(c), g.Entry(c).Digit
	return possible == 0 || d != Empty && !possible.Has(d)
}

// Ambiguous reports whether a cell holds a number while several are possible.
func (g Game) Ambiguous(c Cell) bool {
	return g.Entry(c).Digit != Empty && g.Possible(c).Len() > 1
}

// Solved reports whether the board is full and no cell is incorrect.
func (g Game) Solved() bool {
	for c := range g.puzzle.shape.Cells() {
		if g.Entry(c).Digit == Empty || g.Incorrect(c) {
			return false
		}
	}
	return true
}

// NextCell returns the first of the empty cells with the fewest possible
// numbers, looking from behind the given cell and around the end. On a full
// board it returns the given cell.
func (g Game) NextCell(from Cell) Cell {
	shape := g.puzzle.shape
	best, fewest := from, shape.size+1
	for offset := range shape.Cells() {
		c := (from + 1 + offset) % Cell(shape.Area())
		if count := g.Possible(c).Len(); g.Entry(c).Digit == Empty && count < fewest {
			best, fewest = c, count
		}
	}
	return best
}

// NextNumber returns the smallest possible number above a cell's present one,
// or else Empty.
func (g Game) NextNumber(c Cell) Digit {
	for d := range g.Possible(c).All() {
		if d > g.Entry(c).Digit {
			return d
		}
	}
	return Empty
}

package logic

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
)

// A board is a position that leads to a solution. The techniques only read it.
type board struct {
	*geometry
	grid            engine.Grid
	open            []engine.DigitSet // the candidates by cell; none once it is solved
	where           [17]cellSet       // the same candidates by digit
	unsolved        cellSet
	givens          cellSet
	unsolvedAtTrial cellSet
	// unique is set if the solution is the only one, and only houses make it so.
	unique bool

	fixedByRule      cellSet // cells that a single rule leaves one digit
	countAtNarrowing []int   // by constraint: how many candidates its cells had when it last narrowed them
	scratch          []engine.DigitSet

	// A technique passes its steps to found. It need not report one rated bound or above.
	found func(Step)
	bound Rating

	role      role      // of the families that look
	family    int       // the index of the family that is searching
	last      int       // the index of the last family to search with
	finds     int       // how many steps have been reported
	noFindsAt []version // by family and scope: the version in which the family found nothing there
}

func newBoard(shape *engine.Shape, grid engine.Grid) *board { return geometryOf(shape).board(grid) }

func (g *geometry) board(grid engine.Grid) *board {
	b := &board{
		geometry: g,
		role:     onScale,
		grid:     make(engine.Grid, len(grid)),
		open:     make([]engine.DigitSet, len(grid)),
	}
	b.unsolved = b.all
	b.unique = len(b.constraints) == 0 && b.peersShareHouses
	b.countAtNarrowing = make([]int, len(b.constraints))
	b.noFindsAt = make([]version, len(families)*g.scopes())
	for d := range b.digits.All() {
		b.where[d] = b.all
	}
	for c := range b.open {
		b.open[c] = b.digits
	}
	for i, k := range b.constraints {
		if !k.Implied {
			b.applyRule(&b.constraints[i])
		}
	}
	for c, d := range grid {
		if d != engine.Empty {
			b.place(Candidate{engine.Cell(c), d})
		}
	}
	b.givens = b.all.minus(b.unsolved)
	return b
}

// copy makes the board equal to another, in its own memory.
func (b *board) copy(from *board) {
	old := *b
	*b = *from
	b.grid = append(old.grid[:0], from.grid...)
	b.open = append(old.open[:0], from.open...)
	b.countAtNarrowing = append(old.countAtNarrowing[:0], from.countAtNarrowing...)
	b.noFindsAt = append(old.noFindsAt[:0], from.noFindsAt...)
	b.scratch = old.scratch
}

func (b *board) remove(c Candidate) {
	b.open[c.Cell] = b.open[c.Cell].Without(c.Digit)
	b.where[c.Digit] = b.where[c.Digit].minus(only(c.Cell))
}

func (b *board) place(c Candidate) {
	for d := range b.open[c.Cell].All() {
		b.remove(Candidate{c.Cell, d})
	}
	for peer := range b.where[c.Digit].and(b.peers[c.Cell]).all() {
		b.open[peer] = b.open[peer].Without(c.Digit)
	}
	b.where[c.Digit] = b.where[c.Digit].minus(b.peers[c.Cell])
	b.grid[c.Cell] = c.Digit
	b.unsolved = b.unsolved.minus(only(c.Cell))
	for _, k := range b.statedAt[c.Cell] {
		b.applyRule(k)
	}
}

func (b *board) solved() bool { return b.unsolved.empty() }

func (b *board) use(r role) { b.role = r }

func (b *board) openAt(c engine.Cell) engine.DigitSet { return b.open[c] }

func (b *board) apply(s Step) {
	for _, c := range s.Remove {
		b.remove(c)
	}
	for _, c := range s.Place {
		b.place(c)
	}
}

// candidates lists what some cells still have of some digits.
func (b *board) candidates(cells cellSet, digits engine.DigitSet) (list []Candidate) {
	for d := range digits.All() {
		for c := range b.where[d].and(cells).all() {
			list = append(list, Candidate{c, d})
		}
	}
	return list
}

// distinct sorts candidates and drops duplicates.
func distinct(list []Candidate) []Candidate {
	slices.SortFunc(list, func(x, y Candidate) int { return cmp.Compare(denial(x), denial(y)) })
	return slices.Compact(list)
}

func (b *board) digitsIn(cells cellSet) (digits engine.DigitSet) {
	for c := range cells.all() {
		digits |= b.open[c]
	}
	return digits
}

// withCount returns the cells that have that many candidates.
func (b *board) withCount(count int) (cells cellSet) {
	for c := range b.unsolved.all() {
		if b.open[c].Len() == count {
			cells = cells.or(only(c))
		}
	}
	return cells
}

// places returns a bit for each cell of a house that can take a digit.
func (b *board) places(h *house, d engine.Digit) (mask uint16) {
	for i, c := range h.Cells {
		mask |= uint16(b.open[c]) >> (d - 1) & 1 << i
	}
	return mask
}

// placesByDigit is places for every digit.
func (b *board) placesByDigit(h *house) (masks [16]uint16) {
	for i, c := range h.Cells {
		for d := range b.open[c].All() {
			masks[d-1] |= 1 << i
		}
	}
	return masks
}

// singlesIn returns the digits that have one place left in a house.
func (b *board) singlesIn(h *house) engine.DigitSet {
	var once, twice engine.DigitSet
	for _, c := range h.Cells {
		twice |= once & b.open[c]
		once |= b.open[c]
	}
	return once &^ twice
}

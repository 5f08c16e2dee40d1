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
	memory           memory
	allowance        *allowance // nil unless it is for a hint
	narrowingWork    int64      // what applying the rules has cost so far, as a count of lines

	// A technique passes its steps to found. It need not report one rated bound or above.
	found func(Step)
	bound Rating
	// If there are targets, it need not report one that strikes out none of them either.
	targets []Candidate

	family    int       // the index of the family that is searching
	last      int       // the index of the last family to search with
	finds     int       // how many steps have been reported
	noFindsAt []version // by family, as far as any has searched, and scope: the version in which the family found nothing there
}

// memory is what searches use again and again, so that they allocate little.
type memory struct {
	splits    []split
	sets      []almostLockedSet
	templates []templateResult // by digit
	graph     *graph
	prover    *prover
}

// newBoard returns the start of a puzzle that has one solution.
func newBoard(shape *engine.Shape, givens engine.Grid) *board {
	b := geometryOf(shape).emptyBoard()
	for c, d := range givens {
		if d != engine.Empty {
			b.Place(Candidate{engine.Cell(c), d})
		}
	}
	b.givens = b.all.minus(b.unsolved)
	b.unique = len(b.constraints) == 0 && b.peersShareHouses && !shape.Free()
	return b
}

func (g *geometry) emptyBoard() *board {
	b := &board{geometry: g, unsolved: g.all}
	b.grid = make(engine.Grid, len(g.cells))
	b.open = slices.Repeat([]engine.DigitSet{g.digits}, len(g.cells))
	b.countAtNarrowing = make([]int, len(b.constraints))
	for d := range b.digits.All() {
		b.where[d] = b.all
	}
	for i, k := range b.constraints {
		if k.technique == RuleStrike {
			b.applyRule(&b.constraints[i])
		}
	}
	return b
}

func (b *board) Clone() Position {
	clone := new(board)
	clone.CopyFrom(b)
	return clone
}

func (b *board) CopyFrom(other Position) {
	old, from := *b, other.(*board)
	*b = *from
	b.grid = append(old.grid[:0], from.grid...)
	b.open = append(old.open[:0], from.open...)
	b.countAtNarrowing = append(old.countAtNarrowing[:0], from.countAtNarrowing...)
	b.noFindsAt = append(old.noFindsAt[:0], from.noFindsAt...)
	b.scratch, b.memory = old.scratch, old.memory
}

func (b *board) remove(c Candidate) {
	b.open[c.Cell] = b.open[c.Cell].Without(c.Digit)
	b.where[c.Digit] = b.where[c.Digit].minus(only(c.Cell))
}

func (b *board) Place(c Candidate) {
	b.enter(c)
	for _, k := range b.statedAt[c.Cell] {
		b.applyRule(k)
	}
}

// enter is Place without the rules.
func (b *board) enter(c Candidate) {
	for d := range b.open[c.Cell].All() {
		b.remove(Candidate{c.Cell, d})
	}
	for peer := range b.where[c.Digit].and(b.peers[c.Cell]).all() {
		b.open[peer] = b.open[peer].Without(c.Digit)
	}
	b.where[c.Digit] = b.where[c.Digit].minus(b.peers[c.Cell])
	b.grid[c.Cell] = c.Digit
	b.unsolved = b.unsolved.minus(only(c.Cell))
}

func (b *board) Solved() bool { return b.unsolved.empty() }

func (b *board) Grid() engine.Grid { return b.grid }

func (b *board) openAt(c engine.Cell) engine.DigitSet { return b.open[c] }

func (b *board) Apply(s Step) {
	for _, c := range s.Remove {
		b.remove(c)
	}
	for _, c := range s.Place {
		b.Place(c)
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

// scarceIn returns the digits that have from one to most places in a house. Most is at most 4.
func (b *board) scarceIn(h *house, most int) engine.DigitSet {
	var one, two, three, four, five engine.DigitSet // those with at least so many
	for _, c := range h.Cells {
		open := b.open[c]
		one, two, three, four, five = one|open, two|one&open, three|two&open, four|three&open, five|four&open
	}
	return one &^ [...]engine.DigitSet{one, two, three, four, five}[most]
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

package logic

import (
	"iter"
	"sync"

	"tvsudoku/engine"
	"tvsudoku/engine/internal/houseset"
)

type house struct {
	House
	set cellSet
}

// at returns the cells whose places in the house are in a mask.
func (h *house) at(places uint16) (cells cellSet) {
	for i, c := range h.Cells {
		if places>>i&1 != 0 {
			cells = cells.or(only(c))
		}
	}
	return cells
}

// A geometry is a shape in the form that the techniques need.
type geometry struct {
	shape      *engine.Shape
	size       int
	digits     engine.DigitSet
	all        cellSet
	houses     []*house
	housesOf   [][]int        // by cell
	houseBits  []houseset.Set // the same, as a set
	peers      []cellSet
	housesOnly bool // no other rule keeps two cells apart

	constraints []constraint
	statedAt    [][]*constraint // by cell
}

var geometries sync.Map // by *engine.Shape, for the few plain ones

func geometryOf(shape *engine.Shape) *geometry {
	if g, ok := geometries.Load(shape); ok {
		return g.(*geometry)
	}
	size, area := shape.Size(), shape.Area()
	g := &geometry{
		shape: shape, size: size, digits: 1<<size - 1,
		housesOf: make([][]int, area), houseBits: make([]houseset.Set, area),
		peers: make([]cellSet, area), statedAt: make([][]*constraint, area),
	}
	for i, named := range shape.NamedHouses() {
		h := &house{House: House{HouseKind(named.Kind), named.Number, named.Cells, named.Grid}}
		h.set = h.at(1<<size - 1)
		g.houses = append(g.houses, h)
		g.all = g.all.or(h.set)
		for _, c := range h.Cells {
			g.houseBits[c] = g.houseBits[c].Or(houseset.Of(i))
			g.housesOf[c] = append(g.housesOf[c], i)
		}
	}
	g.housesOnly = true
	for c := range shape.Cells() {
		for peer := range shape.Peers(c) {
			g.peers[c] = g.peers[c].or(only(peer))
			g.housesOnly = g.housesOnly && g.houseBits[c].Meets(g.houseBits[peer])
		}
	}
	for _, c := range shape.Constraints() {
		g.constraints = append(g.constraints, constraintOf(c))
	}
	for i, k := range g.constraints {
		for _, c := range k.Cells {
			if !k.Implied {
				g.statedAt[c] = append(g.statedAt[c], &g.constraints[i])
			}
		}
	}
	if shape.Plain() {
		geometries.Store(shape, g)
	}
	return g
}

// seeing returns the cells that see every one of some cells.
func (g *geometry) seeing(cells cellSet) cellSet {
	seen := g.all
	for c := range cells.all() {
		seen = seen.and(g.peers[c])
	}
	return seen
}

// housesWith yields the houses that hold every one of some cells.
func (g *geometry) housesWith(cells cellSet) iter.Seq[*house] {
	return func(yield func(*house) bool) {
		for _, i := range g.housesOf[cells.first()] {
			if cells.within(g.houses[i].set) && !yield(g.houses[i]) {
				return
			}
		}
	}
}

// A board is a position that leads to a solution. The techniques only read it.
type board struct {
	*geometry
	grid     engine.Grid
	open     []engine.DigitSet // by cell; empty once it is solved
	where    [17]cellSet       // by digit
	unsolved cellSet
	// unique is set if the solution is the only one, and only houses make it so.
	unique bool

	dictated   cellSet // one rule leaves each of these one digit
	narrowedAt []int   // by constraint: how many candidates its cells had at the time
	scratch    []engine.DigitSet

	// The finds go to found. A technique need not report one rated bound or above.
	found func(Step)
	bound Rating
}

func newBoard(shape *engine.Shape, grid engine.Grid) *board {
	b := &board{
		geometry: geometryOf(shape),
		grid:     make(engine.Grid, len(grid)),
		open:     make([]engine.DigitSet, len(grid)),
	}
	b.unsolved = b.all
	b.unique = len(b.constraints) == 0 && b.housesOnly
	b.narrowedAt = make([]int, len(b.constraints))
	for d := range b.digits.All() {
		b.where[d] = b.all
	}
	for c := range b.open {
		b.open[c] = b.digits
	}
	for i, k := range b.constraints {
		if !k.Implied {
			b.obey(&b.constraints[i])
		}
	}
	for c, d := range grid {
		if d != engine.Empty {
			b.place(Candidate{engine.Cell(c), d})
		}
	}
	return b
}

// copy makes the board a position of its own like another.
func (b *board) copy(from *board) {
	old := *b
	*b = *from
	b.grid = append(old.grid[:0], from.grid...)
	b.open = append(old.open[:0], from.open...)
	b.narrowedAt = append(old.narrowedAt[:0], from.narrowedAt...)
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
		b.obey(k)
	}
}

func (b *board) apply(s Step) {
	for _, c := range s.Remove {
		b.remove(c)
	}
	for _, c := range s.Place {
		b.place(c)
	}
}

// candidates lists those of some digits that some cells still have.
func (b *board) candidates(cells cellSet, digits engine.DigitSet) (list []Candidate) {
	for d := range digits.All() {
		for c := range b.where[d].and(cells).all() {
			list = append(list, Candidate{c, d})
		}
	}
	return list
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

// singlesIn returns the digits that have one place left in a house.
func (b *board) singlesIn(h *house) engine.DigitSet {
	var once, twice engine.DigitSet
	for _, c := range h.Cells {
		twice |= once & b.open[c]
		once |= b.open[c]
	}
	return once &^ twice
}

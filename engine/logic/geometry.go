package logic

import (
	"iter"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"tvsudoku/engine"
	"tvsudoku/engine/houseset"
)

// A house is an engine.House with its cells in a geometry's numbering.
type house struct {
	engine.House
	Cells []engine.Cell
	set   cellSet
}

// at returns the cells whose places in the house are in a mask.
func (h *house) at(places uint16) (cells cellSet) {
	for ; places != 0; places &= places - 1 {
		cells = cells.or(only(h.Cells[bits.TrailingZeros16(places)]))
	}
	return cells
}

// A geometry is a shape, or a part of one, in the form that the techniques need. It numbers its own cells from 0.
type geometry struct {
	houseGeometry
	shape            *engine.Shape
	peers            []cellSet
	peersShareHouses bool // no other rule keeps two cells apart

	constraints []constraint
	statedAt    [][]*constraint // by cell
	clues       func() clues
}

// A houseGeometry is what shapes with the same houses have in common.
type houseGeometry struct {
	cells     []engine.Cell // the shape's number for each of its cells
	grids     int           // how many; their rows and columns come first in houses
	size      int
	digits    engine.DigitSet
	all       cellSet
	houses    []*house
	housesOf  [][]int        // by cell
	houseBits []houseset.Set // the same, as a set
	crossings func() []crossing
}

var geometries sync.Map // by *engine.Shape, for the few plain ones

// latest is the last other one, since the generator rates many puzzles of one shape, and many shapes with the same houses.
var latest atomic.Pointer[geometry]

func geometryOf(shape *engine.Shape) (g *geometry) {
	last := latest.Load()
	if last != nil && last.shape == shape {
		return last
	}
	if g, ok := geometries.Load(shape); ok {
		return g.(*geometry)
	}
	whole := part{slices.Collect(shape.Cells()), len(shape.Grids()), shape.NamedHouses(), shape.Constraints()}
	if last != nil && last.size == shape.Size() && last.hasHousesOf(whole) {
		g = whole.geometryOn(last.houseGeometry, shape)
	} else {
		g = whole.geometry(shape)
	}
	if shape.Plain() {
		geometries.Store(shape, g)
	} else {
		latest.Store(g)
	}
	return g
}

func (g *houseGeometry) hasHousesOf(p part) bool {
	isSame := func(h *house, named engine.House) bool {
		return h.Kind == named.Kind && h.Number == named.Number && h.Grid == named.Grid && slices.Equal(h.House.Cells, named.Cells)
	}
	return len(g.cells) == len(p.cells) && g.grids == p.grids && slices.EqualFunc(g.houses, p.houses, isSame)
}

// A part is as much of a shape as a cellSet holds, with the houses and constraints to reason about there.
type part struct {
	cells       []engine.Cell // sorted
	grids       int
	houses      []engine.House
	constraints []*engine.Constraint
}

// own translates the shape's cells into the part's numbering, and drops those that the part lacks.
// The result may be the same slice.
func (p part) own(cells []engine.Cell) []engine.Cell {
	isRenumbered := func(c engine.Cell) bool { return int(c) >= len(p.cells) || p.cells[c] != c }
	if !slices.ContainsFunc(cells, isRenumbered) { // as always in a whole shape
		return cells
	}
	own := make([]engine.Cell, 0, len(cells))
	for _, c := range cells {
		if at, ok := slices.BinarySearch(p.cells, c); ok {
			own = append(own, engine.Cell(at))
		}
	}
	return own
}

func (p part) geometry(shape *engine.Shape) *geometry {
	size, area := shape.Size(), len(p.cells)
	g := houseGeometry{
		cells: p.cells, grids: p.grids, size: size, digits: engine.DigitsUpTo(size), all: setOf(p.own(p.cells)),
		housesOf: make([][]int, area), houseBits: make([]houseset.Set, area),
	}
	for i, named := range p.houses {
		h := &house{House: named, Cells: p.own(named.Cells)}
		h.set = setOf(h.Cells)
		g.houses = append(g.houses, h)
		for _, c := range h.Cells {
			g.houseBits[c] = g.houseBits[c].Or(houseset.Of(i))
			g.housesOf[c] = append(g.housesOf[c], i)
		}
	}
	g.crossings = sync.OnceValue(g.findCrossings)
	return p.geometryOn(g, shape)
}

// geometryOn adds the part's rules to its houses.
func (p part) geometryOn(houses houseGeometry, shape *engine.Shape) *geometry {
	g := &geometry{
		houseGeometry: houses, shape: shape, peersShareHouses: true, constraints: make([]constraint, 0, len(p.constraints)),
		peers: make([]cellSet, len(p.cells)), statedAt: make([][]*constraint, len(p.cells)),
	}
	var peers []engine.Cell
	for c, cell := range p.cells {
		peers = slices.AppendSeq(peers[:0], shape.Peers(cell))
		g.peers[c] = setOf(p.own(peers))
		var inHouses cellSet
		for _, h := range g.housesOf[c] {
			inHouses = inHouses.or(g.houses[h].set)
		}
		g.peersShareHouses = g.peersShareHouses && g.peers[c].within(inHouses)
	}
	for _, c := range p.constraints {
		k := newConstraint(c, p.own(c.Cells))
		g.constraints = append(g.constraints, k)
		if limits, ok := g.sumLimitsOf(k); ok {
			g.constraints = append(g.constraints, limits)
		}
	}
	g.clues = sync.OnceValue(g.findClues)
	for i, k := range g.constraints {
		for _, c := range k.Cells {
			if k.technique == RuleStrike {
				g.statedAt[c] = append(g.statedAt[c], &g.constraints[i])
			}
		}
	}
	return g
}

// seeing returns the cells that see every one of some cells.
func (g *geometry) seeing(cells cellSet) cellSet { return g.seeingAmong(g.all, cells) }

func (g *geometry) seeingAmong(watchers, cells cellSet) cellSet {
	for c := range cells.all() {
		watchers = watchers.and(g.peers[c])
		if watchers.empty() {
			break
		}
	}
	return watchers
}

// allSee reports whether each of some cells sees all the others.
func (g *geometry) allSee(cells cellSet) bool {
	for c := range cells.all() {
		if !cells.minus(only(c)).within(g.peers[c]) {
			return false
		}
	}
	return true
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

// houseWith returns the first house that holds all of some cells, or nil.
func (g *geometry) houseWith(cells cellSet) *engine.House {
	for h := range g.housesWith(cells) {
		return &h.House
	}
	return nil
}

// cellsOf returns the cells of some houses, in the geometry's numbering.
func (g *geometry) cellsOf(houses []engine.House) (cells cellSet) {
	for _, h := range houses {
		cells = cells.or(setOf(part{cells: g.cells}.own(h.Cells)))
	}
	return cells
}

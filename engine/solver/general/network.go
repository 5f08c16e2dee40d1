package general

import (
	"slices"

	"tvsudoku/engine/solver/general/learn"
)

// A network is a problem indexed for backtracking: it lists what to do when a cell changes.
type network struct {
	*Problem
	layout
	checks      []listedCheck
	cageChecks  []cageCheck // the first of them
	longCages   uint64      // those of them that may be guessed in
	statedSums  []*sumCheck // those among the first 64 that are not derived
	finalChecks uint64      // those that need no second look at their own changes

	fullIndex       []uint64  // while every cell has every digit
	initialActivity []float32 // by cell: how tightly the rules constrain it
}

// A layout has what a backtracker reads at every step, and so keeps a copy of.
type layout struct {
	nodes       []node            // by cell
	readers     *[maxCells]uint64 // by cell: the checks that read it
	cellWords   uint              // how many of a cellSet's are in use, which is an even count
	banks       []bank
	bitMeanings [64]bitMeaning
	packing     packing
}

type listedCheck struct {
	check
	redundant bool
}

const usualHouses = 3 // of a cell

// A node has what a cell's change is passed on to.
type node struct {
	lanes     [usualHouses]lane
	hasMore   bool   // lanes, or links
	cages     uint64 // those around it, among the first 64
	peers     cellSet
	moreLanes []lane
	links     []link
}

// A cellSet has a bit for each cell.
type cellSet [maxWords]uint64

func (s *cellSet) add(c Cell)      { s[c/64] |= 1 << (c % 64) }
func (s *cellSet) has(c Cell) bool { return s[c/64]>>(c%64)&1 != 0 }

// A link leads from one cell to those with which it forms the same kind of pair.
type link struct {
	others   []Cell
	partners *unionTable
}

// A unionTable has, for the low and the high byte of a set, the union of what its members stand for.
type unionTable [2][256]Set

func (t *unionTable) of(s Set) Set { return t[0][uint8(s)] | t[1][s>>8] }

// unionTables lets equal tables be shared.
type unionTables map[[learn.Room]Set]*unionTable

func (all unionTables) of(members [learn.Room]Set) *unionTable {
	if all[members] == nil {
		t := new(unionTable)
		for i, member := range members {
			half, bit := &t[i/8], 1<<(i%8)
			for s, union := range half[:bit] {
				half[uint8(bit+s)] = union | member
			}
		}
		all[members] = t
	}
	return all[members]
}

func newNetwork(p *Problem) *network {
	area := len(p.peers)
	n := &network{Problem: p, initialActivity: make([]float32, area)}
	n.layout = layout{
		nodes: make([]node, area), readers: new([maxCells]uint64), cellWords: uint(area+127) / 128 * 2, packing: newPacking(p.size),
	}
	var all cellSet
	for c, peers := range p.peers {
		all.add(Cell(c))
		for _, peer := range peers {
			n.nodes[c].peers.add(peer)
		}
	}
	n.fullIndex = slices.Repeat(all[:n.cellWords], 1+p.size)
	n.addBanks()
	tables := unionTables{}
	for _, r := range p.pairs {
		for own, c := range r.cells {
			n.link(c, r.cells[1-own], tables.of(r.partners[own]))
		}
	}
	n.addChecks(tables)
	for c, activity := range n.initialActivity {
		n.initialActivity[c] = max(1, activity) // or a cell in no house would never be guessed
	}
	return n
}

func (n *network) link(c, other Cell, partners *unionTable) {
	own := &n.nodes[c]
	at := slices.IndexFunc(own.links, func(l link) bool { return l.partners == partners })
	if at < 0 {
		at = len(own.links)
		own.links = append(own.links, link{partners: partners})
	}
	own.links[at].others = append(own.links[at].others, other)
	own.hasMore = true
	n.initialActivity[c] += 2
}

func (n *network) addChecks(tables unionTables) {
	byShortness := func(cells []Cell) int { return 2 * max(1, n.size-len(cells)) }
	n.cageChecks = make([]cageCheck, len(n.cages))
	for i, k := range n.cages {
		n.cageChecks[i] = n.newCageCheck(k, i, tables)
		n.finalChecks |= 1 << i
		n.add(listedCheck{&n.cageChecks[i], k.redundant}, k.cells, byShortness(k.cells))
	}
	for _, s := range n.sums {
		k := n.newSumCheck(s)
		n.add(listedCheck{k, s.redundant}, k.cells, byShortness(k.cells))
	}
	for i, r := range n.narrowings {
		n.add(listedCheck{&n.narrowings[i], false}, r.cells, n.size)
	}
	for i, l := range n.leftovers {
		n.add(listedCheck{&n.leftovers[i], true}, slices.Concat(l.inside, l.outside), byShortness(l.inside))
	}
}

func (n *network) add(k listedCheck, cells []Cell, weight int) {
	bit := uint64(1) << (len(n.checks) % checkBits)
	if len(n.checks) >= checkBits {
		n.finalChecks &^= bit
	} else if k.redundant {
		n.finalChecks |= bit
	}
	n.checks = append(n.checks, k)
	for _, c := range cells {
		n.readers[c] |= bit
		n.initialActivity[c] += float32(weight)
	}
}

package logic

import "tvsudoku/engine"

// A node says that a digit stands in one of some cells.
type node struct {
	digit engine.Digit
	cells cellSet
}

func (n node) isSingle() bool       { return n.cells.len() == 1 }
func (n node) candidate() Candidate { return Candidate{n.cells.first(), n.digit} }
func (n node) fact(holds bool) Fact { return Fact{n.digit, n.cells.list(), holds} }

// A strongLink leads from a node that is false to one that is then true.
type strongLink struct {
	from, to int
	ground   Ground
	house    *house
	set      cellSet // of a full set, or the cell of a last number
}

// linkKinds says what a chain may use, beside the weak links within a digit.
type linkKinds uint8

const (
	twoPlaces    linkKinds = 1 << iota // a digit's two places in a house are strongly linked
	twoNumbers                         // so are a cell's two candidates
	twoGroups                          // and the places of a digit in a house that fall in two groups
	almostLocked                       // and any two digits of an almost locked set
	withinCells                        // the candidates of a cell are weakly linked
)

// A graph has the nodes with a strong link, since a chain goes on from no other.
type graph struct {
	*board
	nodes    []node
	index    map[node]int
	watchers []cellSet      // by node: the cells with its digit that see all of it
	strong   [][]strongLink // by node
	weak     [][]int
}

func (b *board) graphOf(kinds linkKinds) *graph {
	g := &graph{board: b, index: map[node]int{}}
	if kinds&twoNumbers != 0 {
		for c := range b.withCount(2).all() {
			g.linkWithin(almostLockedSet{cells: only(c), digits: b.open[c]}, LastNumber)
		}
	}
	if kinds&twoPlaces != 0 {
		for _, h := range b.houses {
			for d := range b.digits.All() {
				g.linkPlaces(h, d, kinds&twoGroups != 0)
			}
		}
	}
	if kinds&almostLocked != 0 {
		for _, set := range b.almostLockedSets() {
			if set.cells.len() > 1 {
				g.linkWithin(set, FullSet)
			}
		}
	}
	g.linkWeakly(kinds&withinCells != 0)
	return g
}

func (g *graph) numberOf(n node) int {
	i, known := g.index[n]
	if !known {
		i = len(g.nodes)
		g.index[n] = i
		g.nodes = append(g.nodes, n)
		g.watchers = append(g.watchers, g.seeingAmong(g.where[n.digit], n.cells))
		g.strong = append(g.strong, nil)
	}
	return i
}

// link adds a strong link both ways.
func (g *graph) link(l strongLink) {
	g.strong[l.from] = append(g.strong[l.from], l)
	l.from, l.to = l.to, l.from
	g.strong[l.from] = append(g.strong[l.from], l)
}

func (g *graph) linkWithin(set almostLockedSet, ground Ground) {
	var ends []int
	for d := range set.digits.All() {
		end := g.numberOf(node{d, g.where[d].and(set.cells)})
		for _, other := range ends {
			g.link(strongLink{other, end, ground, set.house, set.cells})
		}
		ends = append(ends, end)
	}
}

func (g *graph) linkPlaces(h *house, d engine.Digit, inGroups bool) {
	places := g.where[d].and(h.set)
	split := func(part cellSet) {
		from, to := g.numberOf(node{d, part}), g.numberOf(node{d, places.minus(part)})
		g.link(strongLink{from: from, to: to, ground: LastPlace, house: h})
	}
	if places.len() == 2 {
		split(only(places.first()))
	}
	if places.len() <= 2 || !inGroups {
		return
	}
	isSeen := func(group cellSet) bool { return !g.seeingAmong(g.where[d].minus(h.set), group).empty() }
	for _, crossing := range g.houses {
		group := places.and(crossing.set)
		if group.len() > 1 && group != places && (places.minus(group).len() == 1 || isSeen(places.minus(group))) {
			split(group)
		}
	}
}

func (g *graph) linkWeakly(inCells bool) {
	g.weak = make([][]int, len(g.nodes))
	startingAt := make([][]int, len(g.open)) // by cell: the nodes whose first it is
	for i, n := range g.nodes {
		startingAt[n.cells.first()] = append(startingAt[n.cells.first()], i)
	}
	for i, x := range g.nodes {
		for c := range g.watchers[i].all() {
			for _, j := range startingAt[c] {
				if y := &g.nodes[j]; y.digit == x.digit && y.cells.within(g.watchers[i]) {
					g.weak[i] = append(g.weak[i], j)
				}
			}
		}
		if !inCells || !x.isSingle() {
			continue
		}
		for _, j := range startingAt[x.cells.first()] {
			if j != i && g.nodes[j].isSingle() {
				g.weak[i] = append(g.weak[i], j)
			}
		}
	}
}

// clashes lists the candidates that cannot be true together with either of two nodes.
func (g *graph) clashes(i, j int) (lost []Candidate) {
	x, y := g.nodes[i], g.nodes[j]
	if x.digit == y.digit {
		return g.candidates(g.watchers[i].and(g.watchers[j]), x.digit.Set())
	}
	if x.cells == y.cells && x.isSingle() {
		return g.candidates(x.cells, g.digits.Without(x.digit).Without(y.digit))
	}
	if y.cells.within(g.watchers[i]) && y.isSingle() {
		lost = append(lost, Candidate{y.cells.first(), x.digit})
	}
	if x.cells.within(g.watchers[j]) && x.isSingle() {
		lost = append(lost, Candidate{x.cells.first(), y.digit})
	}
	return lost
}

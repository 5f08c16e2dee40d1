package classic

// A unit is the cells that are given or taken away together: a cell and its
// opposite, or the same cell twice.
type unit struct {
	cell, twin uint8
	zone       uint8
}

// A puzzle has exactly one solution, except while a unit is dropped.
type puzzle struct {
	solution Grid
	units    [Cells]unit // the given ones first
	given    int
	total    int
	centre   bool        // it is given, outside the units
	surplus  [zones]int8 // how many units each zone has yet to lose
}

func (p *puzzle) swap(i, j int) { p.units[i], p.units[j] = p.units[j], p.units[i] }

// drop takes a given unit away. It becomes the first that is not given.
func (p *puzzle) drop(i int) {
	p.given--
	p.surplus[p.units[i].zone]--
	p.swap(i, p.given)
}

// add gives a unit that is not given.
func (p *puzzle) add(i int) {
	p.surplus[p.units[i].zone]++
	p.swap(i, p.given)
	p.given++
}

func (p *puzzle) load(b *board) {
	*b = emptyBoard
	for _, u := range p.units[:p.given] {
		b.give(u.cell, p.solution[u.cell])
		b.give(u.twin, p.solution[u.twin])
	}
	if p.centre {
		b.give(centreCell, p.solution[centreCell])
	}
}

// alternatives sets up the boards whose solutions differ from ours in the unit that
// was just dropped, and returns how many there are. Searching those is much
// quicker than counting solutions.
func (p *puzzle) alternatives(boards *[2]board) int {
	u, count := p.units[p.given], 1
	p.load(&boards[0])
	if u.cell != u.twin {
		boards[1] = boards[0]
		count = 2
		boards[1].give(u.cell, p.solution[u.cell])
		boards[1].forbid(u.twin, p.solution[u.twin])
	}
	boards[0].forbid(u.cell, p.solution[u.cell])
	return count
}

func (p *puzzle) givens() (g Grid) {
	for _, u := range p.units[:p.given] {
		g[u.cell], g[u.twin] = p.solution[u.cell], p.solution[u.twin]
	}
	if p.centre {
		g[centreCell] = p.solution[centreCell]
	}
	return g
}

// hash is the same for the same givens in any order.
func (p *puzzle) hash() (sum uint32) {
	for _, u := range p.units[:p.given] {
		h := (uint32(u.cell)<<8 | uint32(u.in(&p.solution))) * 0x9e3779b1
		h = (h ^ h>>15) * 0x85ebca6b
		sum += h ^ h>>13
	}
	return sum
}

// in returns the unit's two digits in a grid.
func (u unit) in(g *Grid) uint8 { return uint8(g[u.cell]<<4 | g[u.twin]) }

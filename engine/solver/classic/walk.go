package classic

import "math/bits"

// Digging alone rarely gets below 24 givens. The walk goes on from there: it
// drops one unit and lists the solutions. A unit with digits that only one of
// them has can take its place, and such a swap may make another unit needless.
//
// These were tuned on 18 givens, and on 20 to 26 symmetric ones.
const (
	solutionLimit = 200 // with more, swaps are too rare to look for
	swapsKept     = 8
	poolSize      = 256
	tournament    = 16
)

// A walker is the memory of a walk.
type walker struct {
	pools             [Cells][]startingPoint // by the count of units
	visited           [1 << 13]uint32
	solutions         [solutionLimit]Grid
	swaps             []swap
	alternativeFinder alternativeFinder
}

// A startingPoint is a puzzle to walk on from.
type startingPoint struct {
	puzzle
	untried int // the first of its units have not been dropped yet
	// slack is a running mean of log2 of the solutions after a drop, times 256,
	// over it and the puzzles that it came from. Tight puzzles lie nearer to smaller ones.
	slack int
}

// A swap gives a unit, with the digits of one of the listed solutions.
type swap struct{ unit, solution int }

// walk replaces a minimal puzzle by one of the target's size, unless the starting points run out.
func (g *generator) walk(p *puzzle) {
	for size := range g.pools {
		g.pools[size] = g.pools[size][:0]
	}
	clear(g.visited[:])
	g.keep(p, 256*bits.Len(solutionLimit))
	for size := p.given; size < len(g.pools) && p.given > g.target && g.err == nil; {
		if len(g.pools[size]) == 0 {
			size++
			continue
		}
		base, slack := g.follow(size)
		for _, s := range g.swaps[:min(len(g.swaps), swapsKept)] {
			swapped := g.swapped(&base, s)
			g.keep(&swapped, slack)
		}
		if len(g.swaps) > 0 && g.shrink(&base, p) {
			g.dig(p)
			g.keep(p, slack)
			size = p.given
		}
	}
}

func (g *generator) keep(p *puzzle, slack int) {
	if pool := g.pools[p.given]; len(pool) < poolSize {
		g.pools[p.given] = append(pool, startingPoint{*p, p.given, slack})
	} else {
		pool[g.rng.IntN(poolSize)] = startingPoint{*p, p.given, slack}
	}
}

// follow drops a unit from a promising starting point, and finds the swaps for it.
func (g *generator) follow(size int) (base puzzle, slack int) {
	pool := g.pools[size]
	l := &pool[g.rng.IntN(len(pool))]
	for range tournament - 1 {
		if other := &pool[g.rng.IntN(len(pool))]; other.slack < l.slack {
			l = other
		}
	}
	l.swap(g.rng.IntN(l.untried), l.untried-1)
	l.untried--
	base = l.puzzle
	base.drop(l.untried)

	g.swaps = g.swaps[:0]
	if g.firstVisit(&base) {
		var b board
		base.load(&b)
		limit := max(solutionLimit/8, solutionLimit>>(max(0, g.givens-18)/2)) // larger puzzles have swaps to spare
		count := g.run(&b, limit, g.solutions[:])
		if count < limit {
			g.findSwaps(&base, g.solutions[:count])
		} else {
			count *= 4 // a guess
		}
		l.slack += (256*bits.Len(uint(count)) - l.slack) / 6
	}
	slack = l.slack
	if l.untried == 0 {
		*l = pool[len(pool)-1]
		g.pools[size] = pool[:len(pool)-1]
	}
	return base, slack
}

func (g *generator) firstVisit(p *puzzle) bool {
	hash := p.hash()
	slot := &g.visited[hash%uint32(len(g.visited))]
	first := *slot != hash
	*slot = hash
	return first
}

func (g *generator) findSwaps(base *puzzle, solutions []Grid) {
	for i := base.given; i < base.total; i++ {
		u := base.units[i]
		if emptied := base.units[base.given].zone; base.surplus[emptied] < 0 && u.zone != emptied {
			continue
		}
		var seen [256]uint8 // solutionLimit fits
		for n := range solutions {
			seen[u.in(&solutions[n])]++
		}
		if i == base.given {
			seen[u.in(&base.solution)] = 0 // that is where we came from
		}
		for n := range solutions {
			if seen[u.in(&solutions[n])] == 1 {
				g.swaps = append(g.swaps, swap{i, n})
			}
		}
	}
	g.rng.Shuffle(len(g.swaps), func(i, j int) { g.swaps[i], g.swaps[j] = g.swaps[j], g.swaps[i] })
}

func (g *generator) swapped(base *puzzle, s swap) puzzle {
	p := *base
	p.solution = g.solutions[s.solution]
	p.add(s.unit)
	return p
}

// shrink looks for a swap after which another unit is needless.
func (g *generator) shrink(base, smaller *puzzle) bool {
	for i := range base.given {
		r, zone, begun := &g.alternativeFinder, base.units[i].zone, false
		for _, s := range g.swaps {
			if left := base.surplus[zone]; left < 0 || left == 0 && base.units[s.unit].zone != zone {
				continue
			}
			if !begun {
				r.begin(*base, i)
				begun = true
			}
			if !r.remains(&g.search, base.units[s.unit], &g.solutions[s.solution]) {
				p := g.swapped(base, s)
				p.drop(i)
				if g.firstVisit(&p) {
					*smaller = p
					return true
				}
			}
		}
	}
	return false
}

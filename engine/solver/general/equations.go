package general

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// An equation says that the cells' digits, each times its weight, add up to a total.
type equation struct {
	weights []int32 // by cell
	total   int
}

func (e equation) cells() (cells []Cell) {
	for c, weight := range e.weights {
		if weight != 0 {
			cells = append(cells, Cell(c))
		}
	}
	return cells
}

// length counts the cells by their weights.
func (e equation) length() (length int32) {
	for _, weight := range e.weights {
		length += max(weight, -weight)
	}
	return length
}

// weakness is low for an equation that is short, or whose total is far from the usual one, or near a bound.
func (e equation) weakness(p *Problem) float64 {
	usual, variance, cells := 0.0, 0.0, 0.0
	for _, weight := range e.weights {
		usual += float64(weight) * float64(p.size+1) / 2
		variance += float64(weight) * float64(weight) * float64(p.size*p.size-1) / 12
		cells += float64(min(1, max(weight, -weight)))
	}
	surprise := (float64(e.total) - usual) * (float64(e.total) - usual) / variance
	return min(cells-surprise, float64(e.slack(p))/4)
}

// slack returns how far the total is from the least or the most that the regions allow.
func (e equation) slack(p *Problem) int {
	least, most := 0, 0
	weights := make([]int32, p.size)
	for _, house := range p.regions {
		for i, c := range house {
			weights[i] = e.weights[c]
		}
		slices.Sort(weights)
		for i, weight := range weights {
			least += int(weight) * (p.size - i)
			most += int(weight) * (i + 1)
		}
	}
	return min(e.total-least, most-e.total)
}

// How hard derived equations are sought, and how many are kept. Each slows every step of the search.
const (
	fewAttempts  = 200
	manyAttempts = 1000
	longestRun   = 4 // of houses side by side
	mostAdded    = 8 // to an attempt's first equation
	mostWeakness = 6
	mostDerived  = 30
)

// derivedEquations returns the strongest equations that follow from the stated ones and from the houses' totals.
// That finds a killer's innies and outies, and their like for any other sums.
func (p *Problem) derivedEquations(attempts int) (found []equation) {
	if len(p.equations) == 0 {
		return nil
	}
	known := append(p.houseEquations(), p.equations...)
	houses, sums, all := span{0, len(p.houses)}, span{len(p.houses), len(known)}, span{0, len(known)}
	rng := rand.New(rand.NewPCG(1, 2))
	d, seen := newDeriver(known, len(p.peers), rng), make(map[int64]bool, attempts)
	for _, e := range d.known {
		seen[max(e.hash, -e.hash)] = true
	}
	type rated struct {
		equation
		weakness float64
	}
	var strong []rated
	consider := func() {
		hash := max(d.hash, -d.hash)
		if seen[hash] || !d.sum.isReduced() {
			return
		}
		seen[hash] = true
		if weakness := d.sum.weakness(p); weakness <= mostWeakness {
			strong = append(strong, rated{d.sum.withFirstPositive(), weakness})
		}
	}
	for attempt := range attempts {
		first, round := attempt%len(known), attempt/len(known)
		d.reset()
		switch {
		case first >= sums.from:
			d.addAtRandom(first, sums, round, rng)
			d.shorten(houses)
		case round >= longestRun:
			d.addAtRandom(first, houses, round, rng)
			d.shorten(sums)
		case first%p.size+round < p.size && first+round < houses.to:
			for nth := first; nth <= first+round; nth++ {
				d.add(nth, 1)
			}
			d.shorten(sums)
			if int(d.length) <= 3*p.size/2 {
				consider() // the plain innies or outies, which setters build on
			}
		}
		d.shorten(all)
		consider()
	}
	slices.SortStableFunc(strong, func(a, b rated) int { return cmp.Compare(a.weakness, b.weakness) })
	for _, r := range strong[:min(len(strong), mostDerived)] {
		found = append(found, r.equation)
	}
	return found
}

func (p *Problem) houseEquations() (all []equation) {
	for _, house := range p.houses {
		e := equation{make([]int32, len(p.peers)), p.size * (p.size + 1) / 2}
		for _, c := range house {
			e.weights[c] = 1
		}
		all = append(all, e)
	}
	return all
}

// isReduced reports that an equation is neither empty nor the double of another.
func (e equation) isReduced() bool {
	isOdd := func(weight int32) bool { return weight%2 != 0 }
	return slices.ContainsFunc(e.weights, isOdd) || e.total%2 != 0 && e.length() > 0
}

// withFirstPositive returns a copy, with the signs turned if need be.
func (e equation) withFirstPositive() equation {
	first := slices.IndexFunc(e.weights, func(weight int32) bool { return weight != 0 })
	sign := cmp.Compare(e.weights[first], 0)
	turned := equation{make([]int32, len(e.weights)), sign * e.total}
	for c, weight := range e.weights {
		turned.weights[c] = int32(sign) * weight
	}
	return turned
}

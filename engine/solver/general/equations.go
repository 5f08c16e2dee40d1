package general

import (
	"cmp"
	"maps"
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

// key is the same for equations with the same weights.
func (e equation) key() string {
	runes := make([]rune, len(e.weights))
	for c, weight := range e.weights {
		runes[c] = weight & 0x7fff
	}
	return string(runes)
}

// A sparseEquation also lists the cells that have a weight.
type sparseEquation struct {
	equation
	support []Cell
}

// gains returns by how much adding another, and taking it away, shortens an equation.
func (e equation) gains(other *sparseEquation) (adding, taking int32) {
	for _, c := range other.support {
		own, its := e.weights[c], other.weights[c]
		adding += abs(own) - abs(own+its)
		taking += abs(own) - abs(own-its)
	}
	return adding, taking
}

func abs(n int32) int32 { return (n ^ n>>31) - n>>31 }

func (e *equation) add(other *sparseEquation, sign int32) {
	for _, c := range other.support {
		e.weights[c] += sign * other.weights[c]
	}
	e.total += int(sign) * other.total
}

// shorten adds whichever of some others helps most, for as long as one does and something is left.
func (e *equation) shorten(others []*sparseEquation) {
	for length := e.length(); ; {
		var best *sparseEquation
		var most, bestSign int32
		for _, other := range others {
			adding, taking := e.gains(other)
			if gain := max(adding, taking); gain > most && gain < length {
				best, most, bestSign = other, gain, int32(cmp.Compare(adding, taking))
			}
		}
		if best == nil {
			return
		}
		e.add(best, bestSign)
		length -= most
	}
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
	derivationAttempts = 1000
	mostAdded          = 8 // to an attempt's first equation
	mostWeakness       = 6
	mostDerived        = 30
)

// derivedEquations returns the strongest equations that follow from the stated ones and from the houses' totals.
// That finds a killer's innies and outies, and their like for any other sums.
func (p *Problem) derivedEquations() (found []equation) {
	if len(p.equations) == 0 {
		return nil
	}
	var houses, sums []*sparseEquation
	for _, house := range p.houses {
		e := equation{make([]int32, len(p.peers)), p.size * (p.size + 1) / 2}
		for _, c := range house {
			e.weights[c] = 1
		}
		houses = append(houses, &sparseEquation{e, house})
	}
	for _, e := range p.equations {
		sums = append(sums, &sparseEquation{e, e.cells()})
	}
	type rated struct {
		equation
		weakness float64
	}
	all, rng, byKey := slices.Concat(houses, sums), rand.New(rand.NewPCG(1, 2)), map[string]rated{}
	for attempt := range derivationAttempts {
		own, others := houses, sums
		if attempt%len(all) >= len(houses) {
			own, others = sums, houses
		}
		e := randomSum(all[attempt%len(all)], own, min(attempt/len(all), rng.IntN(mostAdded+1)), rng)
		e.shorten(others)
		if attempt >= len(houses) { // a lone house keeps its plain innies or outies
			e.shorten(all)
		}
		if e.isReduced() {
			e.makeFirstPositive()
			byKey[e.key()] = rated{e, e.weakness(p)}
		}
	}
	for _, e := range all {
		delete(byKey, e.key())
	}
	keys := slices.Sorted(maps.Keys(byKey))
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(byKey[a].weakness, byKey[b].weakness) })
	for _, key := range keys[:min(len(keys), mostDerived)] {
		if byKey[key].weakness <= mostWeakness {
			found = append(found, byKey[key].equation)
		}
	}
	return found
}

// randomSum returns the sum of an equation and some random others.
func randomSum(first *sparseEquation, others []*sparseEquation, count int, rng *rand.Rand) equation {
	e := equation{slices.Clone(first.weights), first.total}
	for range count {
		e.add(others[rng.IntN(len(others))], 1)
	}
	return e
}

// isReduced reports that an equation is neither empty nor the double of another.
func (e equation) isReduced() bool {
	isOdd := func(weight int32) bool { return weight%2 != 0 }
	return slices.ContainsFunc(e.weights, isOdd) || e.total%2 != 0 && e.length() > 0
}

func (e *equation) makeFirstPositive() {
	if e.weights[e.cells()[0]] > 0 {
		return
	}
	for c := range e.weights {
		e.weights[c] *= -1
	}
	e.total *= -1
}

package general

import (
	"cmp"
	"math/rand/v2"
)

// A sparseEquation also lists the cells that have a weight.
type sparseEquation struct {
	equation
	support []Cell
	hash    int64 // of the weights; that of a sum is the sum of its parts'
}

// A deriver adds up known equations, and keeps track of what each would do to the length of the sum.
type deriver struct {
	known []sparseEquation
	uses  [][]use // by cell

	sum    equation
	length int32
	hash   int64
	gains  [][2]int32 // by known equation: by how much adding it, and taking it away, shortens the sum
	empty  [][2]int32 // the gains for an empty sum
}

// A use is a cell's weight in a known equation.
type use struct{ nth, weight int32 }

func newDeriver(known []equation, area int, rng *rand.Rand) *deriver {
	d := &deriver{uses: make([][]use, area), sum: equation{weights: make([]int32, area)}, gains: make([][2]int32, len(known))}
	hashes := make([]int64, area)
	for c := range hashes {
		hashes[c] = rng.Int64()
	}
	for i, e := range known {
		d.known = append(d.known, sparseEquation{equation: e, support: e.cells()})
		for _, c := range d.known[i].support {
			d.uses[c] = append(d.uses[c], use{int32(i), e.weights[c]})
			d.known[i].hash += int64(e.weights[c]) * hashes[c]
		}
		d.empty = append(d.empty, [2]int32{-e.length(), -e.length()})
	}
	return d
}

func (d *deriver) reset() {
	clear(d.sum.weights)
	d.sum.total = 0
	d.length = 0
	d.hash = 0
	copy(d.gains, d.empty)
}

func abs(n int32) int32 { return (n ^ n>>31) - n>>31 }

func (d *deriver) add(nth int, sign int32) {
	e := &d.known[nth]
	for _, c := range e.support {
		old := d.sum.weights[c]
		now := old + sign*e.weights[c]
		longer := abs(now) - abs(old)
		for _, u := range d.uses[c] {
			gains := &d.gains[u.nth]
			gains[0] += longer - abs(now+u.weight) + abs(old+u.weight)
			gains[1] += longer - abs(now-u.weight) + abs(old-u.weight)
		}
		d.sum.weights[c] = now
		d.length += longer
	}
	d.sum.total += int(sign) * e.total
	d.hash += int64(sign) * e.hash
}

// A span is some of the known equations.
type span struct{ from, to int }

// addAtRandom adds one equation, and up to a count of others.
func (d *deriver) addAtRandom(first int, among span, most int, rng *rand.Rand) {
	d.add(first, 1)
	for range min(most, rng.IntN(mostAdded+1)) {
		d.add(among.from+rng.IntN(among.to-among.from), 1)
	}
}

// shorten adds whichever of some equations helps most, for as long as one does and something is left.
func (d *deriver) shorten(among span) {
	for {
		best, most := 0, int32(0)
		for i := among.from; i < among.to; i++ {
			if gain := max(d.gains[i][0], d.gains[i][1]); gain > most && gain < d.length {
				best, most = i, gain
			}
		}
		if most == 0 {
			return
		}
		d.add(best, int32(cmp.Compare(d.gains[best][0], d.gains[best][1])))
	}
}

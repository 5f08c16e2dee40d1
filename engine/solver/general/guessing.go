package general

import (
	"slices"

	"tvsudoku/engine/solver/general/learn"
)

// blame says how much each cell and each digit has had to do with the latest dead ends. Its
// products are converted, which keeps them from being fused, so every machine guesses alike.
type blame struct {
	cells  []float32
	digits [learn.Room]float32
	unit   float32 // grows, so that the old counts for less
}

func newBlame(n *network) *blame { return &blame{cells: slices.Clone(n.interest), unit: 1} }

// note blames the first two digits that were placed on the way to a dead end, the more the sooner that came.
func (b *blame) note(placed []placing, emptied Cell) {
	const memory, huge, tiny = 300, 1e15, 1e-15 // the first in dead ends
	share := b.unit / float32(len(placed)+1)
	for i := range min(2, 2*len(placed)) {
		p := placed[min(i, len(placed)-1)]
		b.cells[p.cell] += share
		b.digits[p.digit.Lowest()] += share
	}
	if emptied != noCell {
		b.cells[emptied] += share
	}
	b.unit += b.unit / memory
	if b.unit > huge {
		b.unit /= huge
		for _, all := range [][]float32{b.cells, b.digits[:]} {
			for i := range all {
				all[i] = max(tiny, all[i]/huge)
			}
		}
	}
}

// shares has one over each count of candidates, and 0 for a solved cell.
var shares = func() (s [2 * learn.Room]float32) {
	for count := 2; count <= learn.Room; count++ {
		s[count] = 1 / float32(count)
	}
	return s
}()

// choose returns a guess where the most blame meets the fewest choices.
func (t *trial) choose(b *blame) (g placing, unsolved bool) {
	const digitWeight = 0.15 // for a cell that has the most blamed one
	worst := slices.Index(b.digits[:], slices.Max(b.digits[:]))
	bonus := [2]float32{0, float32(digitWeight * b.digits[worst])}
	var most float32
	for c, open := range t.candidates() {
		if score := (b.cells[c] + bonus[open>>(worst%learn.Room)&1]) * shares[open.Len()%len(shares)]; score > most {
			most, g = score, placing{Cell(c), open & -open}
		}
	}
	if count := t.open[g.cell].Len(); count > 2 {
		g = t.betterInHouse(b, g, b.cells[g.cell]*shares[count])
	}
	return g, most > 0
}

// betterInHouse looks for a digit with two places in a house, which may be the narrower choice.
func (t *trial) betterInHouse(b *blame, g placing, score float32) placing {
	const share = 0.55 // a little more than that of two candidates
	for c, open := range t.candidates() {
		if share*b.cells[c] < score || open.Single() {
			continue
		}
		for _, house := range t.housesAt[c] {
			if digits := open &^ t.thrice(t.houses[house]); digits != 0 {
				score, g = share*b.cells[c], placing{Cell(c), digits & -digits}
				break
			}
		}
	}
	return g
}

// thrice returns the digits with more than two places.
func (t *trial) thrice(house []Cell) (thrice Set) {
	var once, twice Set
	for _, c := range house {
		open := t.open[c%mostCells]
		thrice |= twice & open
		twice |= once & open
		once |= open
	}
	return thrice
}

package general

import (
	"slices"

	"tvsudoku/engine/solver/general/learn"
)

// The activity of a cell or a digit is how much it took part in the latest dead ends. Products are converted
// explicitly, which keeps the compiler from fusing them, so every machine guesses alike.
type activity struct {
	cells  []float32
	digits [learn.Room]float32
	unit   float32 // grows, so that older dead ends count for less
}

func newActivity(n *network) *activity {
	return &activity{cells: slices.Clone(n.initialActivity), unit: 1}
}

// bump credits the first two placements on the way to a dead end, the more the sooner that came.
func (a *activity) bump(placed []placement, emptied Cell) {
	const memory, huge, tiny = 300, 1e15, 1e-15 // memory is in dead ends
	share := a.unit / float32(len(placed)+1)
	for i := range min(2, 2*len(placed)) {
		p := placed[min(i, len(placed)-1)]
		a.cells[p.cell] += share
		a.digits[p.digit.Lowest()] += share
	}
	if emptied != noCell {
		a.cells[emptied] += share
	}
	a.unit += a.unit / memory
	if a.unit > huge {
		a.unit /= huge
		for _, all := range [][]float32{a.cells, a.digits[:]} {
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

// choose returns a guess in the cell with the most activity for its count of candidates.
func (t *backtracker) choose(a *activity) (g placement, unsolved bool) {
	const digitWeight = 0.15 // for a cell that has the most active digit
	busiest := slices.Index(a.digits[:], slices.Max(a.digits[:]))
	bonus := [2]float32{0, float32(digitWeight * a.digits[busiest])}
	var most float32
	for c, open := range t.candidates() {
		if score := (a.cells[c] + bonus[open>>(busiest%learn.Room)&1]) * shares[open.Len()%len(shares)]; score > most {
			most, g = score, placement{Cell(c), open & -open}
		}
	}
	if most == 0 {
		return g, false
	}
	if t.rng != nil {
		return placement{g.cell, randomMember(t.open[g.cell], t.rng)}, true
	}
	if count := t.open[g.cell].Len(); count > 2 {
		g = t.betterInHouse(a, g, a.cells[g.cell]*shares[count])
	}
	return g, true
}

// betterInHouse looks for a digit with two places in a house, which may be the narrower choice.
func (t *backtracker) betterInHouse(a *activity, g placement, score float32) placement {
	const share = 0.55 // a little more than that of two candidates
	for c, open := range t.candidates() {
		if share*a.cells[c] < score || open.Single() {
			continue
		}
		for _, house := range t.housesAt[c] {
			if digits := open &^ t.thrice(t.houses[house]); digits != 0 {
				score, g = share*a.cells[c], placement{Cell(c), digits & -digits}
				break
			}
		}
	}
	return g
}

// thrice returns the digits with more than two places.
func (t *backtracker) thrice(house []Cell) (thrice Set) {
	var once, twice Set
	for _, c := range house {
		open := t.open[c%maxCells]
		thrice |= twice & open
		twice |= once & open
		once |= open
	}
	return thrice
}

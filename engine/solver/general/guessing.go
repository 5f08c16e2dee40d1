package general

import (
	"math"
	"math/bits"

	"tvsudoku/engine/solver/general/learn"
)

// The activity of a cell or a digit is how much it took part in the latest dead ends. Products are converted
// explicitly, which keeps the compiler from fusing them, so every machine guesses alike.
type activity struct {
	cells   [maxCells]float32
	busiest int // digit
	digits  [learn.Room]float32
	unit    float32 // grows, so that older dead ends count for less
}

// What the first dead end counts for, beside the rules' tightness. A random search is short, and so goes by the rules.
const solvingUnit, randomUnit = 10, 1

func newActivity(n *network, unit float32) *activity {
	a := &activity{unit: unit}
	copy(a.cells[:], n.initialActivity)
	return a
}

// bump credits the first three placements on the way to a dead end, the more the sooner that came.
func (a *activity) bump(placed []placement, emptied Cell) {
	const memory, huge, tiny = 300, 1e15, 1e-15 // memory is in dead ends
	share := a.unit / float32(len(placed)+1)
	for i := range min(3, 3*len(placed)) {
		p := placed[min(i, len(placed)-1)]
		a.cells[p.cell] += share
		digit := p.digit.Lowest()
		a.digits[digit] += share
		if a.digits[digit] > a.digits[a.busiest] {
			a.busiest = digit
		}
	}
	if emptied != noCell {
		a.cells[emptied] += share
	}
	a.unit += a.unit / memory
	if a.unit > huge {
		a.unit /= huge
		for _, all := range [][]float32{a.cells[:], a.digits[:]} {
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

// A guess leaves a cell only some digits, or, with noCell, a cage only some choices.
type guess struct {
	cell  Cell
	cage  uint8
	among Set
}

// choose returns the guess with the most activity for its count of alternatives.
func (t *backtracker) choose(a *activity) (g guess, unsolved bool) {
	if len(t.statedSums) > 0 && t.rng == nil {
		a = t.favourTightSums(a)
	}
	c, score := t.busiestCell(a)
	if score == 0 {
		return g, false
	}
	open := t.open[c]
	if t.rng != nil {
		return guess{cell: c, among: t.randomAmong(open)}, true
	}
	if isMixed(open, t.special) {
		return guess{cell: c, among: t.special}, true
	}
	if g, found := t.betterInCage(a, score); found {
		return g, true
	}
	g = guess{cell: c, among: open & -open}
	if count := countOf(open); count > 2 {
		g = t.betterInHouse(a, g, a.cells[c]*shares[count])
	}
	return g, true
}

// favourTightSums returns a copy of an activity in which a cell counts for more, the less slack its sums have.
func (t *backtracker) favourTightSums(a *activity) *activity {
	t.favouring = *a
	for _, k := range t.statedSums {
		tightness := 12 / float32(4+int(t.index[k.slack])) // 1 if a cell of a 9×9 can just use the slack up
		for _, c := range k.cells {
			t.favouring.cells[c%maxCells] += float32(tightness * tightness * a.cells[c%maxCells])
		}
	}
	return &t.favouring
}

// ways returns among how many alternatives of its size a guess picks one.
func (t *backtracker) ways(g guess) uint8 {
	if g.cell == noCell {
		return 2
	}
	return max(2, countOf(t.open[g.cell])/countOf(t.open[g.cell]&g.among))
}

func isMixed(open, special Set) bool { return open&special != 0 && open&^special != 0 }

func (t *backtracker) busiestCell(a *activity) (best Cell, score float32) {
	const digitWeight = 0.15 // for a cell that has the most active digit
	bonus := [2]float32{0, float32(digitWeight * a.digits[a.busiest])}
	special := t.special
	var most uint32 // a score's bits, which are in the scores' order, with the cell in place of the last few
	for word := range t.cellWords {
		for cells := t.index[word]; cells != 0; cells &= cells - 1 {
			c := (64*uint32(word) + uint32(bits.TrailingZeros64(cells))) % maxCells
			open := t.open[c]
			share := shares[countOf(open)]
			if isMixed(open, special) {
				share = 1 // to tell the two kinds apart comes before most else
			}
			score := (a.cells[c] + bonus[open>>(a.busiest%learn.Room)&1]) * share
			most = max(most, math.Float32bits(score)|(maxCells-1)^c)
		}
	}
	return Cell(^most % maxCells), math.Float32frombits(most)
}

// betterInCage looks for a long cage to guess in, which narrows many cells at once.
func (t *backtracker) betterInCage(a *activity, score float32) (g guess, found bool) {
	const weight = 1.2
	for cages := t.longCages; cages != 0; cages &= cages - 1 {
		nth := bits.TrailingZeros64(cages)
		k := &t.cageChecks[nth]
		var sum float32
		var unsolved uint32
		for _, c := range k.cells {
			open := t.open[c%maxCells]
			counts := nonEmpty(open & (open - 1))
			sum += math.Float32frombits(math.Float32bits(a.cells[c%maxCells]) & -counts)
			unsolved += counts
		}
		if own := weight * sum * shares[countOf(Set(t.index[k.possible]))]; own > score && unsolved >= longCage {
			score, g, found = own, guess{cell: noCell, cage: uint8(nth)}, true
		}
	}
	if found {
		g.among = t.cageChecks[g.cage].evenSplit(Set(t.index[t.cageChecks[g.cage].possible]))
	}
	return g, found
}

// evenSplit returns those of some choices that have the digit which comes nearest to halving them.
func (k *cageCheck) evenSplit(choices Set) (half Set) {
	var best uint8
	for digit := Set(1); digit != 0; digit <<= 1 {
		with := choices & k.holding.of(digit)
		if evenness := countOf(with) * countOf(choices&^with); evenness > best {
			best, half = evenness, with
		}
	}
	return half
}

// betterInHouse looks for a digit with two places in a house, which may be the narrower choice.
func (t *backtracker) betterInHouse(a *activity, g guess, score float32) guess {
	const share = 0.55 // a little more than that of two candidates
	least := score / share
	for word := range t.cellWords {
		for cells := t.index[word]; cells != 0; cells &= cells - 1 {
			c := (64*Cell(word) + Cell(bits.TrailingZeros64(cells))) % maxCells
			if a.cells[c] < least {
				continue
			}
			if digits := t.open[c] & t.twiceAround(&t.nodes[c]); digits != 0 {
				least, g = a.cells[c], guess{cell: c, among: digits & -digits}
			}
		}
	}
	return g
}

// twiceAround returns the digits that have two places in one of a cell's first houses.
func (t *backtracker) twiceAround(n *node) (digits Set) {
	for i := range n.lanes {
		l := &n.lanes[i]
		digits |= Set(t.index[(l.bank+twiceWord)%maxIndex] >> bits.TrailingZeros64(l.unit))
	}
	return digits
}

// countOf is Len by a table, since not every processor has an instruction for that.
func countOf(s Set) uint8 { return (byteCounts[uint8(s)] + byteCounts[s>>8]) % (2 * learn.Room) }

var byteCounts = func() (all [256]uint8) {
	for s := range all {
		all[s] = uint8(Set(s).Len())
	}
	return all
}()

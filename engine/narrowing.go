package engine

import (
	"math/bits"
	"slices"
	"sync"
)

// A narrowing makes the function that strikes candidates out of a rule's cells. That function
// may be given empty sets, and is shared by goroutines.
type narrowing = func(*Shape, Rule) func([]DigitSet)

// anywhere is the narrowing of a kind that depends neither on its cells' places nor on a value.
func anywhere(narrow func([]DigitSet)) narrowing {
	return func(*Shape, Rule) func([]DigitSet) { return narrow }
}

// pairing narrows two cells whose digits must be related.
func pairing(related func(a, b int) bool) narrowing {
	var partners [17]DigitSet
	for a := range allDigits.All() {
		for b := range allDigits.All() {
			if related(int(a), int(b)) {
				partners[a] = partners[a].With(b)
			}
		}
	}
	return func(s *Shape, r Rule) func([]DigitSet) {
		var unshared DigitSet // the digits that cannot stand in both
		if s.arePeers(r.Cells[0], r.Cells[1]) {
			unshared = allDigits
		}
		return func(sets []DigitSet) {
			var first, second DigitSet
			for d := range sets[0].All() {
				if fitting := partners[d] & sets[1] &^ (d.set() & unshared); fitting != 0 {
					first = first.With(d)
					second |= fitting
				}
			}
			sets[0], sets[1] = first, second
		}
	}
}

// valuedPairing is pairing for a relation that depends on the rule's value.
func valuedPairing(related func(a, b, value int) bool) narrowing {
	return func(s *Shape, r Rule) func([]DigitSet) {
		return pairing(func(a, b int) bool { return related(a, b, r.smallValue()) })(s, r)
	}
}

// smallValue keeps a value that nothing can reach from overflowing.
func (r Rule) smallValue() int { return int(max(-1, min(r.Value, mostDigits*cellLimit+1))) }

// narrowByCases keeps what is left in at least one of some cases. Each narrows a copy of the sets.
func narrowByCases(sets []DigitSet, cases int, narrow func(nth int, trial []DigitSet)) {
	room := make([]DigitSet, 2*len(sets))
	kept, trial := room[:len(sets)], room[len(sets):]
	for nth := range cases {
		copy(trial, sets)
		narrow(nth, trial)
		keepCase(kept, trial)
	}
	copy(sets, kept)
}

// keepCase adds what one case leaves, unless it has failed.
func keepCase(kept, trial []DigitSet) {
	if slices.Contains(trial, 0) {
		return
	}
	for i, set := range trial {
		kept[i] |= set
	}
}

// windowsOf returns the parts of a line that has a rule for any few successive cells.
func windowsOf(length int) func(*Shape, Rule) []Rule {
	return func(_ *Shape, r Rule) (parts []Rule) {
		length := min(length, len(r.Cells))
		for i := range len(r.Cells) - length + 1 {
			parts = append(parts, r.on(r.Cells[i:i+length]...))
		}
		return parts
	}
}

// withValue returns the one part of a rule whose reason names a number that follows from the board.
func withValue(value func(*Shape) int) func(*Shape, Rule) []Rule {
	return func(s *Shape, r Rule) []Rule {
		r.Value = int64(value(s))
		return []Rule{r}
	}
}

// on returns the rule for other cells.
func (r Rule) on(cells ...Cell) Rule {
	r.Cells = cells
	return r
}

// sumsOf returns the narrowings of some cells by their total, each made when it is first needed.
func sumsOf(s *Shape, cells []Cell) func(total int, sets []DigitSet) {
	byTotal := make([]func() func([]DigitSet), len(cells)*s.size+1)
	for total := range byTotal {
		sum := Rule{Cells: cells, Value: int64(total)}
		byTotal[total] = sync.OnceValue(func() func([]DigitSet) { return summing(s, sum) })
	}
	return func(total int, sets []DigitSet) {
		lowest, highest := sumRange(sets)
		if total < lowest || total > min(highest, len(byTotal)-1) {
			clear(sets)
			return
		}
		byTotal[total]()(sets)
	}
}

// sumRange bounds the sum of some cells.
func sumRange(sets []DigitSet) (lowest, highest int) {
	for _, set := range sets {
		lowest += int(set.Lowest())
		highest += int(set.highest())
	}
	return lowest, highest
}

// only returns the set of a number, which is empty unless that is a digit.
func only(n int) DigitSet {
	if n < 1 || n > mostDigits {
		return 0
	}
	return Digit(n).set()
}

// between returns the digits from one number to another, both included.
func between(lowest, highest int) DigitSet {
	return digitsUpTo(max(0, min(highest, mostDigits))) &^ digitsUpTo(max(0, min(lowest-1, mostDigits)))
}

// digitsWhere returns those up to a size that pass a test.
func digitsWhere(size int, passes func(d int) bool) (digits DigitSet) {
	for d := 1; d <= size; d++ {
		if passes(d) {
			digits |= only(d)
		}
	}
	return digits
}

func digitsAmong(values []int64) DigitSet {
	return digitsWhere(mostDigits, func(d int) bool { return slices.Contains(values, int64(d)) })
}

// oddDigits has 1, 3, 5 and so on.
const oddDigits DigitSet = 0x5555

// mirrored turns each digit d into 17-d.
func (s DigitSet) mirrored() DigitSet { return DigitSet(bits.Reverse16(uint16(s))) }

// pairsAt returns the pairs of cells that lie one of some steps apart.
func pairsAt(steps ...Place) func(*Shape) [][]Cell {
	return func(s *Shape) (pairs [][]Cell) {
		for c := range s.Cells() {
			for _, step := range steps {
				if other, ok := s.Beside(c, step.Row, step.Column); ok {
					pairs = append(pairs, []Cell{c, other})
				}
			}
		}
		return pairs
	}
}

var acrossEdges, acrossCorners = []Place{{0, 1}, {1, 0}}, []Place{{1, -1}, {1, 1}}

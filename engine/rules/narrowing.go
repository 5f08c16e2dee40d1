package rules

import (
	"math/bits"
	"slices"
	"sync"

	"tvsudoku/engine"
)

// A narrowing makes the function that strikes candidates out of a rule's cells. That function
// may be given empty sets, and is shared by goroutines.
type narrowing = func(*engine.Shape, engine.Rule) func([]engine.DigitSet)

// anywhere is the narrowing of a kind that depends neither on its cells' places nor on a value.
func anywhere(narrow func([]engine.DigitSet)) narrowing {
	return func(*engine.Shape, engine.Rule) func([]engine.DigitSet) { return narrow }
}

// pairing narrows two cells whose digits must be related.
func pairing(related func(a, b int) bool) narrowing {
	var partners [17]engine.DigitSet
	for a := range engine.AllDigits.All() {
		for b := range engine.AllDigits.All() {
			if related(int(a), int(b)) {
				partners[a] = partners[a].With(b)
			}
		}
	}
	return func(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
		var unshared engine.DigitSet // the digits that cannot stand in both
		if s.ArePeers(r.Cells[0], r.Cells[1]) {
			unshared = engine.AllDigits
		}
		return func(sets []engine.DigitSet) {
			var first, second engine.DigitSet
			for d := range sets[0].All() {
				if fitting := partners[d] & sets[1] &^ (d.Set() & unshared); fitting != 0 {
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
	return func(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
		return pairing(func(a, b int) bool { return related(a, b, smallValue(r)) })(s, r)
	}
}

// smallValue keeps a value that nothing can reach from overflowing.
func smallValue(r engine.Rule) int {
	return int(max(-1, min(r.Value, engine.MaxSize*engine.MaxArea+1)))
}

// narrowByCases keeps what is left in at least one of some cases. Each narrows a copy of the sets.
func narrowByCases(sets []engine.DigitSet, cases int, narrow func(nth int, trial []engine.DigitSet)) {
	room := make([]engine.DigitSet, 2*len(sets))
	kept, trial := room[:len(sets)], room[len(sets):]
	for nth := range cases {
		copy(trial, sets)
		narrow(nth, trial)
		keepCase(kept, trial)
	}
	copy(sets, kept)
}

// keepCase adds what one case leaves, unless it has failed.
func keepCase(kept, trial []engine.DigitSet) {
	if slices.Contains(trial, 0) {
		return
	}
	for i, set := range trial {
		kept[i] |= set
	}
}

// windowsOf returns the parts of a line that has a rule for any few successive cells.
func windowsOf(length int) func(*engine.Shape, engine.Rule) []engine.Rule {
	return func(_ *engine.Shape, r engine.Rule) (parts []engine.Rule) {
		length := min(length, len(r.Cells))
		for i := range len(r.Cells) - length + 1 {
			parts = append(parts, r.On(r.Cells[i:i+length]...))
		}
		return parts
	}
}

// withValue returns the one part of a rule whose reason names a number that follows from the board.
func withValue(value func(*engine.Shape) int) func(*engine.Shape, engine.Rule) []engine.Rule {
	return func(s *engine.Shape, r engine.Rule) []engine.Rule {
		r.Value = int64(value(s))
		return []engine.Rule{r}
	}
}

// sumsOf returns the narrowings of some cells by their total, each made when it is first needed.
func sumsOf(s *engine.Shape, cells []engine.Cell) func(total int, sets []engine.DigitSet) {
	byTotal := make([]func() func([]engine.DigitSet), len(cells)*s.Size()+1)
	for total := range byTotal {
		sum := engine.Rule{Cells: cells, Value: int64(total)}
		byTotal[total] = sync.OnceValue(func() func([]engine.DigitSet) { return summing(s, sum) })
	}
	return func(total int, sets []engine.DigitSet) {
		lowest, highest := sumRange(sets)
		if total < lowest || total > min(highest, len(byTotal)-1) {
			clear(sets)
			return
		}
		byTotal[total]()(sets)
	}
}

// sumRange bounds the sum of some cells.
func sumRange(sets []engine.DigitSet) (lowest, highest int) {
	for _, set := range sets {
		lowest += int(set.Lowest())
		highest += int(set.Highest())
	}
	return lowest, highest
}

// only returns the set of a number, which is empty unless that is a digit.
func only(n int) engine.DigitSet {
	if n < 1 || n > engine.MaxSize {
		return 0
	}
	return engine.Digit(n).Set()
}

// between returns the digits from one number to another, both included.
func between(lowest, highest int) engine.DigitSet {
	return engine.DigitsUpTo(max(0, min(highest, engine.MaxSize))) &^ engine.DigitsUpTo(max(0, min(lowest-1, engine.MaxSize)))
}

// digitsWhere returns those up to a size that pass a test.
func digitsWhere(size int, passes func(d int) bool) (digits engine.DigitSet) {
	for d := 1; d <= size; d++ {
		if passes(d) {
			digits |= only(d)
		}
	}
	return digits
}

func digitsAmong(values []int64) engine.DigitSet {
	return digitsWhere(engine.MaxSize, func(d int) bool { return slices.Contains(values, int64(d)) })
}

// oddDigits has 1, 3, 5 and so on.
const oddDigits engine.DigitSet = 0x5555

// mirrored turns each digit d into 17-d.
func mirrored(s engine.DigitSet) engine.DigitSet { return engine.DigitSet(bits.Reverse16(uint16(s))) }

// pairsAt returns the pairs of cells that lie one of some steps apart.
func pairsAt(steps ...engine.Place) func(*engine.Shape) [][]engine.Cell {
	return func(s *engine.Shape) (pairs [][]engine.Cell) {
		for c := range s.Cells() {
			for _, step := range steps {
				if other, ok := s.Beside(c, step.Row, step.Column); ok {
					pairs = append(pairs, []engine.Cell{c, other})
				}
			}
		}
		return pairs
	}
}

// The steps from a cell to its neighbours.
var (
	up, down    = engine.Place{Row: -1}, engine.Place{Row: 1}
	left, right = engine.Place{Column: -1}, engine.Place{Column: 1}

	acrossEdges   = []engine.Place{right, down}
	acrossCorners = []engine.Place{step(1, -1), step(1, 1)}
)

func step(rows, columns int) engine.Place { return engine.Place{Row: rows, Column: columns} }

package rules

import (
	"slices"
	"sync"

	"tvsudoku/engine"
)

// A narrower is a kind's Narrow. It makes the function that strikes candidates out of a rule's cells.
// That function may be given empty sets, and is shared by goroutines.
type narrower = func(*engine.Shape, engine.Rule) func([]engine.DigitSet)

// fixedNarrower is for a kind that depends neither on its cells' places nor on a value.
func fixedNarrower(narrow func([]engine.DigitSet)) narrower {
	return func(*engine.Shape, engine.Rule) func([]engine.DigitSet) { return narrow }
}

// pairNarrower narrows two cells whose digits must be related.
func pairNarrower(related func(a, b int) bool) narrower {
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

// valuedPairNarrower is for a relation that depends on the rule's value.
func valuedPairNarrower(related func(a, b, value int) bool) narrower {
	return func(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
		return pairNarrower(func(a, b int) bool { return related(a, b, clampedValue(r)) })(s, r)
	}
}

// clampedValue returns a rule's value as an int. One that no sum can reach stays out of reach.
func clampedValue(r engine.Rule) int {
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

// successiveCells splits a line into each run of so many cells.
func successiveCells(length int) func(*engine.Shape, engine.Rule) []engine.Rule {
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

// sumsOf returns a function that narrows some cells to any total. It prepares each total when that is first needed.
func sumsOf(s *engine.Shape, cells []engine.Cell) func(total int, sets []engine.DigitSet) {
	byTotal := make([]func() func([]engine.DigitSet), len(cells)*s.Size()+1)
	for total := range byTotal {
		sum := engine.Rule{Cells: cells, Value: int64(total)}
		byTotal[total] = sync.OnceValue(func() func([]engine.DigitSet) { return sumNarrower(s, sum) })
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

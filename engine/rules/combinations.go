package rules

import "tvsudoku/engine"

// A reducer takes a digit out of a cage's sum or product, and reports whether that is possible.
type reducer func(left int64, d engine.Digit) (int64, bool)

// withCombinations strengthens the narrowing of a cage in which no digit can
// stand twice. Taking all its digits out of the rule's value must leave end: 0 of a sum, 1 of a product.
func withCombinations(
	s *engine.Shape, r engine.Rule, end int64, take reducer, narrow func([]engine.DigitSet),
) func([]engine.DigitSet) {
	if len(r.Cells) < 2 || !s.AllPeers(r.Cells) {
		return narrow
	}
	combinations := combinationsOf(s.Size(), r, end, take)
	return func(sets []engine.DigitSet) {
		keepCombinations(sets, combinations)
		narrow(sets)
	}
}

func combinationsOf(size int, r engine.Rule, end int64, take reducer) (combinations []engine.DigitSet) {
	var extend func(chosen engine.DigitSet, from engine.Digit, left int64)
	extend = func(chosen engine.DigitSet, from engine.Digit, left int64) {
		if chosen.Len() == len(r.Cells) {
			if left == end {
				combinations = append(combinations, chosen)
			}
			return
		}
		for d := from; int(d) <= size; d++ {
			if rest, ok := take(left, d); ok {
				extend(chosen.With(d), d+1, rest)
			}
		}
	}
	extend(0, 1, r.Value)
	return combinations
}

func keepCombinations(sets, combinations []engine.DigitSet) {
	var offered, placed, allowed engine.DigitSet
	for _, set := range sets {
		offered |= set
		if set.Len() == 1 {
			placed |= set
		}
	}
next:
	for _, combination := range combinations {
		if combination&^offered != 0 || placed&^combination != 0 {
			continue
		}
		for _, set := range sets {
			if set&combination == 0 {
				continue next
			}
		}
		allowed |= combination
	}
	for i, set := range sets {
		sets[i] &= allowed
		if set.Len() > 1 {
			sets[i] &^= placed
		}
	}
}

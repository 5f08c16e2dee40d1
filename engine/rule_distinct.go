package engine

import "tvsudoku/engine/phrase"

// DistinctCages forbids any digit to stand twice in a cage.
const DistinctCages RuleKind = "distinct-cages"

func init() {
	definitions[DistinctCages] = &definition{
		name:     phrase.New("Cage"),
		says:     phrase.New("no number stands twice in a cage"),
		distinct: true,
		binds: func(s *Shape) (cages [][]Cell) {
			for _, r := range s.rules {
				if r.Kind == Sum || r.Kind == Product || r.Kind == kimo {
					cages = append(cages, r.Cells)
				}
			}
			return cages
		},
	}
}

// A taking returns what a digit leaves of a cage's value, if it fits in.
type taking func(left int64, d Digit) (int64, bool)

// withCombinations strengthens the narrowing of a cage in which no digit can
// stand twice. Taking each of its digits from the rule's value must leave the end.
func withCombinations(
	s *Shape, r Rule, end int64, take taking, narrow func([]DigitSet),
) func([]DigitSet) {
	if len(r.Cells) < 2 || !s.allPeers(r.Cells) {
		return narrow
	}
	combinations := combinationsOf(s.size, r, end, take)
	return func(sets []DigitSet) {
		keepCombinations(sets, combinations)
		narrow(sets)
	}
}

func combinationsOf(size int, r Rule, end int64, take taking) (combinations []DigitSet) {
	var extend func(chosen DigitSet, from Digit, left int64)
	extend = func(chosen DigitSet, from Digit, left int64) {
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

func keepCombinations(sets, combinations []DigitSet) {
	var offered, placed, allowed DigitSet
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

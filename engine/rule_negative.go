package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// These say that all signs of a kind are given, so that neighbours without one are not so related.
// A dot of either colour frees its pair of both rules about dots.
const (
	allWhiteDots RuleKind = "all-white-dots"
	allBlackDots RuleKind = "all-black-dots"
	allXV        RuleKind = "all-xv"
)

func init() {
	dots := []RuleKind{Consecutive, Double, difference, ratio}
	definitions[allWhiteDots] = &definition{
		name:   phrase.New("Missing dots"),
		says:   phrase.New("neighbours without a dot never differ by 1"),
		binds:  neighboursWithout(dots...),
		narrow: pairing(func(a, b int) bool { return a-b != 1 && b-a != 1 }),
	}
	definitions[allBlackDots] = &definition{
		name:  phrase.New("Missing dots"),
		says:  phrase.New("neighbours without a dot never have the ratio of a black one"),
		binds: neighboursWithout(dots...),
		narrow: func(s *Shape, r Rule) func([]DigitSet) {
			ratios := ratiosOf(s)
			return pairing(func(a, b int) bool {
				return !slices.ContainsFunc(ratios, func(times int) bool { return hasRatio(a, b, times) })
			})(s, r)
		},
	}
	definitions[allXV] = &definition{
		name:   phrase.New("Missing X and V"),
		says:   phrase.New("neighbours without X or V never add up to 10 or 5"),
		binds:  neighboursWithout(Five, Ten),
		narrow: pairing(func(a, b int) bool { return a+b != 5 && a+b != 10 }),
	}
}

// ratiosOf returns those that a shape's dots have, or 2 if it has none.
func ratiosOf(s *Shape) (ratios []int) {
	for _, r := range s.rules {
		if r.Kind == ratio {
			ratios = append(ratios, r.smallValue())
		}
	}
	if len(ratios) == 0 || slices.Contains(s.RuleKinds(), Double) {
		ratios = append(ratios, 2)
	}
	return slices.Compact(slices.Sorted(slices.Values(ratios)))
}

func neighboursWithout(signs ...RuleKind) func(*Shape) [][]Cell {
	return func(s *Shape) [][]Cell {
		return slices.DeleteFunc(pairsAt(acrossEdges...)(s), func(pair []Cell) bool {
			return slices.ContainsFunc(s.rules, func(r Rule) bool {
				return slices.Contains(signs, r.Kind) && slices.Equal(r.Cells, pair)
			})
		})
	}
}

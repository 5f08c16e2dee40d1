package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// A line's inner digits lie strictly between its ends. Or they lie outside them, and the ends are
// at least half the size apart.
const (
	betweenLine RuleKind = "between"
	lockout     RuleKind = "lockout"
)

func init() {
	definitions[betweenLine] = &definition{
		name:    phrase.New("Between line"),
		says:    phrase.New("the numbers on a line with B lie between those in its rings"),
		fewest:  3,
		ordered: true,
		look:    lettered("B", 0, Ring),
		narrow:  byEnds(func(low, high, _ int) (DigitSet, bool) { return between(low+1, high-1), true }),
	}
	definitions[lockout] = &definition{
		name: phrase.New("Lockout line"),
		says: phrase.New(
			"the diamonds of a line with L are far apart, and its other numbers lie outside their range"),
		fewest:  2,
		ordered: true,
		look:    lettered("L", 1, Diamond),
		parts:   withValue(func(s *Shape) int { return s.size / 2 }),
		narrow: byEnds(func(low, high, size int) (DigitSet, bool) {
			return ^between(low, high), high-low >= size/2
		}),
		why: func(cells []string, r Rule) error {
			return phrase.New("%s and %s differ by %d or more, and lock their range out of their line",
				cells[0], cells[len(cells)-1], r.Value)
		},
	}
}

// byEnds narrows a line whose two ends say what the cells between them can hold.
func byEnds(allow func(low, high, size int) (inner DigitSet, ok bool)) narrowing {
	return func(s *Shape, _ Rule) func([]DigitSet) {
		return func(sets []DigitSet) {
			last := len(sets) - 1
			var firsts, lasts, inners DigitSet
			for a := range sets[0].All() {
				for b := range sets[last].All() {
					inner, ok := allow(int(min(a, b)), int(max(a, b)), s.size)
					if ok && !slices.ContainsFunc(sets[1:last], func(set DigitSet) bool { return set&inner == 0 }) {
						firsts, lasts, inners = firsts.With(a), lasts.With(b), inners|inner
					}
				}
			}
			for i := 1; i < last; i++ {
				sets[i] &= inners
			}
			sets[0], sets[last] = firsts, lasts
		}
	}
}

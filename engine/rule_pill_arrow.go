package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
	"tvsudoku/engine/solver/general"
)

// pillArrow makes its first cells, as many as the value, spell the sum of the others.
const pillArrow RuleKind = "pill-arrow"

func init() {
	definitions[pillArrow] = &definition{
		name:    phrase.New("Arrow"),
		says:    phrase.New("joined rings spell the sum of the numbers along their arrow"),
		fewest:  3,
		ordered: true,
		valued:  true,
		look:    func(r Rule, _ int) Decoration { return Decoration{Form: Line, Figure: Ring, Bulb: int(r.Value)} },
		check:   func(_ *Shape, r Rule) error { return needsValue(r, 2, len(r.Cells)-1) },
		model: func(m model, r Rule) {
			parts, weight := []general.Part{weighed(r.Cells[r.Value:], 1)}, -1
			for _, c := range slices.Backward(r.Cells[:r.Value]) {
				m.Narrowing(modelled([]Cell{c}), func(sets []general.Set) { sets[0] &= general.Set(between(1, 9)) }, nil)
				parts = append(parts, weighed([]Cell{c}, weight))
				weight = max(10*weight, -100_000) // beyond any arrow, and within 32 bits
			}
			m.Balance(0, parts...)
		},
		narrow: func(s *Shape, r Rule) func([]DigitSet) {
			figures, sum := int(r.Value), sumsOf(s, r.Cells[r.Value:])
			return func(sets []DigitSet) {
				lowest, highest := sumRange(sets[figures:])
				narrowByCases(sets, highest-lowest+1, func(nth int, trial []DigitSet) {
					keepSpelling(trial[:figures], lowest+nth)
					if !slices.Contains(trial, 0) {
						sum(lowest+nth, trial[figures:])
					}
				})
			}
		},
	}
}

// keepSpelling leaves some cells only the figures of a number.
func keepSpelling(sets []DigitSet, number int) {
	for i := range slices.Backward(sets) {
		sets[i] &= only(number % 10)
		number /= 10
	}
	if number > 0 {
		clear(sets)
	}
}

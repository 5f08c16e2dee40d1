package engine

import (
	"fmt"
	"strings"

	"tvsudoku/engine/phrase"
)

// kimo is a cage whose sum leaves the value as its remainder by the first of the values.
const kimo RuleKind = "kimo"

func init() {
	definitions[kimo] = &definition{
		name:      phrase.New("Kimo"),
		says:      phrase.New("a cage with 3/10 has a sum that leaves 3 when divided by 10, and so on"),
		fewest:    1,
		ownValues: true,
		check: func(_ *Shape, r Rule) error {
			const largest = 1000
			if len(r.Values) != 1 || r.Values[0] < 1 || r.Values[0] > largest {
				return phrase.New("the rule needs a value from %d to %d", 1, largest)
			}
			return needsValue(r, 0, int(r.Values[0])-1)
		},
		look: func(r Rule, _ int) Decoration {
			return Decoration{Form: Cage, Label: fmt.Sprint(r.Value, "/", r.Values[0])}
		},
		why: func(cells []string, r Rule) error {
			return phrase.New("the sum of %s leaves %d when divided by %d",
				strings.Join(cells, ", "), r.Value, r.Values[0])
		},
		narrow: func(s *Shape, r Rule) func([]DigitSet) {
			remainder, divisor, sum := int(r.Value), int(r.Values[0]), sumsOf(s, r.Cells)
			return func(sets []DigitSet) {
				_, highest := sumRange(sets)
				narrowByCases(sets, highest/divisor+1, func(nth int, trial []DigitSet) {
					sum(remainder+nth*divisor, trial)
				})
			}
		},
	}
}

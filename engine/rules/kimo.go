package rules

import (
	"fmt"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Kimo is a cage whose sum leaves the value as its remainder by the first of the values.
var Kimo = &engine.RuleKind{
	ID:           "kimo",
	Name:         phrase.Textf("Kimo"),
	Description:  phrase.Textf("a cage with 3/10 has a sum that leaves 3 when divided by 10, and so on"),
	MinCells:     1,
	CustomValues: true,
	Check: func(_ *engine.Shape, r engine.Rule) error {
		const largest = 1000
		if len(r.Values) != 1 || r.Values[0] < 1 || r.Values[0] > largest {
			return phrase.New("the rule needs a value from %d to %d", 1, largest)
		}
		return needsValue(r, 0, int(r.Values[0])-1)
	},
	Look: func(r engine.Rule, _ int) engine.Decoration {
		return engine.Decoration{Form: engine.Cage, Label: fmt.Sprint(r.Value, "/", r.Values[0])}
	},
	Why: func(cells []string, r engine.Rule) phrase.Text {
		return phrase.Textf("the sum of %s leaves %d when divided by %d",
			strings.Join(cells, ", "), r.Value, r.Values[0])
	},
	Narrow: func(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
		remainder, divisor, sum := int(r.Value), int(r.Values[0]), sumsOf(s, r.Cells)
		return func(sets []engine.DigitSet) {
			_, highest := sumRange(sets)
			narrowByCases(sets, highest/divisor+1, func(nth int, trial []engine.DigitSet) {
				sum(remainder+nth*divisor, trial)
			})
		}
	},
}

package engine

import (
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
)

// oneOf limits a cell to its values.
const oneOf RuleKind = "one-of"

func init() {
	definitions[oneOf] = &definition{
		says:       phrase.New("a cell with small numbers in its corner holds one of them"),
		fewest:     1,
		most:       1,
		mostValues: mostDigits,
		narrow: func(_ *Shape, r Rule) func([]DigitSet) {
			var allowed DigitSet
			for _, value := range r.Values {
				allowed = allowed.With(Digit(value))
			}
			return func(sets []DigitSet) { sets[0] &= allowed }
		},
		look: func(r Rule, _ int) Decoration {
			label := spell(r.Values)
			if slices.Max(r.Values) < 10 {
				label = strings.ReplaceAll(label, " ", "")
			}
			return Decoration{Form: Shading, Label: label}
		},
	}
}

package engine

import (
	"strings"

	"tvsudoku/engine/phrase"
)

// Equal gives all its cells the same digit.
const Equal RuleKind = "equal"

func init() {
	definitions[Equal] = &definition{
		name:   phrase.New("Equal cells"),
		says:   phrase.New("diamonds with the same letter hold the same number"),
		fewest: 2,
		narrow: anywhere(narrowEqual),
		why:    whyEqual,
		clues:  relatedCells,
		look: func(_ Rule, nth int) Decoration {
			return Decoration{Form: Shading, Figure: Diamond, Label: letterOf(nth)}
		},
	}
}

func whyEqual(cells []string, _ Rule) error {
	return phrase.New("the numbers in %s are equal", strings.Join(cells, ", "))
}

func narrowEqual(sets []DigitSet) {
	shared := sets[0]
	for _, set := range sets {
		shared &= set
	}
	for i := range sets {
		sets[i] = shared
	}
}

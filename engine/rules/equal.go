package rules

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Equal gives all its cells the same digit.
var Equal = &engine.RuleKind{
	ID:          "equal",
	Name:        phrase.Textf("Equal cells"),
	Description: phrase.Textf("diamonds with the same letter hold the same number"),
	MinCells:    2,
	Narrow:      fixedNarrower(narrowEqual),
	Why:         whyEqual,
	Clues:       relatedCells,
	Look: func(_ engine.Rule, nth int) engine.Decoration {
		return engine.Decoration{Form: engine.Shading, Figure: engine.Diamond, Label: letterOf(nth)}
	},
}

func whyEqual(cells []string, _ engine.Rule) phrase.Text {
	return phrase.Textf("the numbers in %s are equal", strings.Join(cells, ", "))
}

func narrowEqual(sets []engine.DigitSet) {
	shared := sets[0]
	for _, set := range sets {
		shared &= set
	}
	for i := range sets {
		sets[i] = shared
	}
}

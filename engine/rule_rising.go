package engine

import (
	"strings"

	"tvsudoku/engine/phrase"
)

// Rising makes each cell's digit greater than the one before.
const Rising RuleKind = "rising"

func init() {
	definitions[Rising] = &definition{
		name:    phrase.New("Thermo"),
		says:    phrase.New("numbers rise along a line from its bulb"),
		clues:   randomThermos,
		fewest:  2,
		ordered: true,
		look:    always(Line, Disc, ""),
		narrow:  anywhere(narrowRising),
		model: func(m model, r Rule) {
			for _, step := range windowsOf(2)(m.Shape, r) {
				m.Narrowing(modelled(step.Cells), onSets(narrowRising), nil)
			}
		},
		why: func(cells []string, _ Rule) error {
			return phrase.New("the numbers rise along %s", strings.Join(cells, ", "))
		},
	}
}

func narrowRising(sets []DigitSet) {
	for i := 1; i < len(sets); i++ {
		sets[i] &^= digitsUpTo(int(sets[i-1].Lowest()))
	}
	for i := len(sets) - 2; i >= 0; i-- {
		sets[i] &= digitsUpTo(max(0, int(sets[i+1].highest())-1))
	}
}

package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// SumLine makes some digit of a line the sum of the others.
var SumLine = &engine.RuleKind{
	ID:          "sum-line",
	Name:        phrase.Textf("Sum line"),
	Description: phrase.Textf("one number on a line with + is the sum of the others"),
	MinCells:    2,
	Ordered:     true,
	Look:        letterLook("+", 4, engine.NoFigure),
	Narrow: fixedNarrower(func(sets []engine.DigitSet) {
		narrowByCases(sets, len(sets), func(sum int, trial []engine.DigitSet) {
			trial[0], trial[sum] = trial[sum], trial[0]
			narrowArrow(trial)
			trial[0], trial[sum] = trial[sum], trial[0]
		})
	}),
}

package rules

import (
	"cmp"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// OddView makes its value the first digit of that parity in a row or a column.
var OddView = rowOrColumnClue(engine.RuleKind{
	ID:          "odd-view",
	Name:        phrase.Textf("Oddview"),
	Description: phrase.Textf("a number outside in a diamond is the first odd, or the first even one from there"),
	Look:        valueLook(engine.Clue, engine.Diamond, ""),
	Check: func(s *engine.Shape, r engine.Rule) error {
		return cmp.Or(needsHouse(s, r), needsValue(r, 1, s.Size()))
	},
	Why: func(cells []string, r engine.Rule) phrase.Text {
		if r.Value%2 == 0 {
			return phrase.Textf("from %s, the first even number is %d", cellRange(cells), r.Value)
		}
		return phrase.Textf("from %s, the first odd number is %d", cellRange(cells), r.Value)
	},
	Narrow: func(_ *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
		digit, others := setOf(int(r.Value)), oddDigits
		if digit&oddDigits != 0 {
			others = ^oddDigits
		}
		return func(sets []engine.DigitSet) {
			narrowByCases(sets, len(sets)/2+len(sets)%2+1, func(place int, trial []engine.DigitSet) {
				for i := range trial {
					switch {
					case i < place:
						trial[i] &= others
					case i == place:
						trial[i] &= digit
					default:
						trial[i] &^= digit
					}
				}
			})
		}
	},
})

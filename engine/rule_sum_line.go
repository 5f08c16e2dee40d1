package engine

import "tvsudoku/engine/phrase"

// sumLine makes some digit of a line the sum of the others.
const sumLine RuleKind = "sum-line"

func init() {
	definitions[sumLine] = &definition{
		name:    phrase.New("Sum line"),
		says:    phrase.New("one number on a line with + is the sum of the others"),
		fewest:  2,
		ordered: true,
		look:    lettered("+", 4, NoFigure),
		narrow: anywhere(func(sets []DigitSet) {
			narrowByCases(sets, len(sets), func(sum int, trial []DigitSet) {
				trial[0], trial[sum] = trial[sum], trial[0]
				narrowArrow(trial)
				trial[0], trial[sum] = trial[sum], trial[0]
			})
		}),
	}
}

package engine

import (
	"cmp"

	"tvsudoku/engine/phrase"
)

// oddView makes its value the first digit of that parity in a row or a column.
const oddView RuleKind = "odd-view"

func init() {
	definitions[oddView] = besideALine(definition{
		name:  phrase.New("Oddview"),
		says:  phrase.New("a number outside in a diamond is the first odd, or the first even one from there"),
		look:  labelled(Clue, Diamond, ""),
		check: func(s *Shape, r Rule) error { return cmp.Or(needsHouse(s, r), needsValue(r, 1, s.size)) },
		why: func(cells []string, r Rule) error {
			if r.Value%2 == 0 {
				return phrase.New("from %s, the first even number is %d", span(cells), r.Value)
			}
			return phrase.New("from %s, the first odd number is %d", span(cells), r.Value)
		},
		narrow: func(_ *Shape, r Rule) func([]DigitSet) {
			digit, others := only(int(r.Value)), oddDigits
			if digit&oddDigits != 0 {
				others = ^oddDigits
			}
			return func(sets []DigitSet) {
				narrowByCases(sets, len(sets)/2+len(sets)%2+1, func(place int, trial []DigitSet) {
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
}

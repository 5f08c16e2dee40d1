package engine

import (
	"cmp"
	"fmt"

	"tvsudoku/engine/phrase"
)

// distance puts its two values as many steps apart in a row or a column as its value says.
const distance RuleKind = "distance"

func init() {
	definitions[distance] = besideALine(definition{
		name:       phrase.New("Distance"),
		says:       phrase.New("2-5:3 outside puts the 2 and the 5 of that line 3 steps apart, and so on"),
		mostValues: 2,
		look: func(r Rule, _ int) Decoration {
			return Decoration{Form: Clue, Label: fmt.Sprintf("%d-%d:%d", r.Values[0], r.Values[1], r.Value)}
		},
		check: func(s *Shape, r Rule) error {
			if digitsAmong(r.Values).Len() != 2 {
				return phrase.New("the rule needs two different numbers")
			}
			return cmp.Or(needsHouse(s, r), needsValue(r, 1, s.size-1))
		},
		why: func(cells []string, r Rule) error {
			return phrase.New("from %s, the places of %d and %d differ by %d",
				span(cells), r.Values[0], r.Values[1], r.Value)
		},
		narrow: func(s *Shape, r Rule) func([]DigitSet) {
			steps, pair := int(r.Value), digitsAmong(r.Values)
			return func(sets []DigitSet) {
				narrowByCases(sets, 2*(s.size-steps), func(nth int, trial []DigitSet) {
					place, first := nth/2, only(int(r.Values[nth%2]))
					for i := range trial {
						trial[i] &^= pair
					}
					trial[place], trial[place+steps] = sets[place]&first, sets[place+steps]&pair&^first
				})
			}
		},
	})
}

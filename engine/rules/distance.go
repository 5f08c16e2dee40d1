package rules

import (
	"cmp"
	"fmt"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Distance puts its two values as many steps apart in a row or a column as its value says.
var Distance = rowOrColumnClue(engine.RuleKind{
	ID:          "distance",
	Name:        phrase.Textf("Distance"),
	Description: phrase.Textf("2-5:3 outside puts the 2 and the 5 of that line 3 steps apart, and so on"),
	MaxValues:   2,
	Look: func(r engine.Rule, _ int) engine.Decoration {
		return engine.Decoration{Form: engine.Clue, Label: fmt.Sprintf("%d-%d:%d", r.Values[0], r.Values[1], r.Value)}
	},
	Check: func(s *engine.Shape, r engine.Rule) error {
		if digitsAmong(r.Values).Len() != 2 {
			return phrase.New("the rule needs two different numbers")
		}
		return cmp.Or(needsHouse(s, r), needsValue(r, 1, s.Size()-1))
	},
	Why: func(cells []string, r engine.Rule) phrase.Text {
		return phrase.Textf("from %s, the places of %d and %d differ by %d",
			cellRange(cells), r.Values[0], r.Values[1], r.Value)
	},
	Narrow: func(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
		steps, pair := int(r.Value), digitsAmong(r.Values)
		return func(sets []engine.DigitSet) {
			narrowByCases(sets, 2*(s.Size()-steps), func(nth int, trial []engine.DigitSet) {
				place, first := nth/2, setOf(int(r.Values[nth%2]))
				for i := range trial {
					trial[i] &^= pair
				}
				trial[place], trial[place+steps] = sets[place]&first, sets[place+steps]&pair&^first
			})
		}
	},
})

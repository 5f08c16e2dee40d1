package engine

import (
	"strings"

	"tvsudoku/engine/phrase"
)

// dan is a cage that uses as many different digits as its value says.
const dan RuleKind = "dan"

func init() {
	definitions[dan] = &definition{
		name:   phrase.New("Dan"),
		says:   phrase.New("a cage with #3 uses exactly 3 different numbers, and so on"),
		fewest: 1,
		valued: true,
		check:  func(s *Shape, r Rule) error { return needsValue(r, 1, min(s.size, len(r.Cells))) },
		look:   labelled(Cage, NoFigure, "#"),
		why: func(cells []string, r Rule) error {
			return phrase.New("the count of different numbers in %s is %d", strings.Join(cells, ", "), r.Value)
		},
		narrow: func(_ *Shape, r Rule) func([]DigitSet) {
			return func(sets []DigitSet) { narrowVariety(sets, int(r.Value)) }
		},
	}
}

func narrowVariety(sets []DigitSet, wanted int) {
	var placed, offered DigitSet
	for _, set := range sets {
		offered |= set
		if set.Len() == 1 {
			placed |= set
		}
	}
	missing, able := wanted-placed.Len(), 0 // to bring a new digit
	for _, set := range sets {
		if set&^placed != 0 {
			able++
		}
	}
	for i, set := range sets {
		switch {
		case missing < 0 || missing > able || offered.Len() < wanted:
			sets[i] = 0
		case missing == 0:
			sets[i] &= placed
		case missing == able && set&^placed != 0:
			sets[i] &^= placed
		}
	}
}

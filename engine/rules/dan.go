package rules

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Dan is a cage that uses as many different digits as its value says.
var Dan = &engine.RuleKind{
	ID:          "dan",
	Name:        phrase.Textf("Dan"),
	Description: phrase.Textf("a cage with #3 uses exactly 3 different numbers, and so on"),
	MinCells:    1,
	HasValue:    true,
	Check:       func(s *engine.Shape, r engine.Rule) error { return needsValue(r, 1, min(s.Size(), len(r.Cells))) },
	Look:        valueLook(engine.Cage, engine.NoFigure, "#"),
	Why: func(cells []string, r engine.Rule) phrase.Text {
		return phrase.Textf("the count of different numbers in %s is %d", strings.Join(cells, ", "), r.Value)
	},
	Narrow: func(_ *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
		return func(sets []engine.DigitSet) { narrowDistinctCount(sets, int(r.Value)) }
	},
}

func narrowDistinctCount(sets []engine.DigitSet, wanted int) {
	var placed, offered engine.DigitSet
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

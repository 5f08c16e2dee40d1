package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Palindrome makes a line read the same from both ends.
var Palindrome = &engine.RuleKind{
	ID:          "palindrome",
	Name:        phrase.Textf("Palindrome"),
	Description: phrase.Textf("a line with P reads the same from both ends"),
	MinCells:    2,
	Ordered:     true,
	Look:        letterLook("P", 0, engine.NoFigure),
	Narrow:      pairNarrower(func(a, b int) bool { return a == b }),
	Why:         whyEqual,
	Parts: func(_ *engine.Shape, r engine.Rule) (pairs []engine.Rule) {
		for i, c := range r.Cells[:len(r.Cells)/2] {
			pairs = append(pairs, r.On(c, r.Cells[len(r.Cells)-1-i]))
		}
		return pairs
	},
}

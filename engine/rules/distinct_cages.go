package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// DistinctCages forbids any digit to stand twice in a cage.
var DistinctCages = &engine.RuleKind{
	ID:          "distinct-cages",
	Name:        phrase.Textf("Cage"),
	Description: phrase.Textf("no number stands twice in a cage"),
	Distinct:    true,
	Groups: func(s *engine.Shape) (cages [][]engine.Cell) {
		for _, r := range s.RulesOf(Sum, Product, Kimo) {
			cages = append(cages, r.Cells)
		}
		return cages
	},
}

package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Cage is one without a sum, in which no digit stands twice.
var Cage = &engine.RuleKind{
	ID:          "cage",
	Name:        phrase.Textf("Cage"),
	Description: phrase.Textf("no number stands twice in a cage"),
	MinCells:    1,
	Distinct:    true,
	Look:        fixedLook(engine.Cage, engine.NoFigure, ""),
}

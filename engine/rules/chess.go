package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Cells that are a knight's move apart differ; so do those that a king's move is.
var (
	AntiKnight = &engine.RuleKind{
		ID:          "anti-knight",
		Name:        phrase.Textf("Anti-knight"),
		Description: phrase.Textf("cells a knight's move apart hold different numbers"),
		Distinct:    true,
		Groups:      pairsAt(step(1, -2), step(1, 2), step(2, -1), step(2, 1)),
	}
	AntiKing = &engine.RuleKind{
		ID:          "anti-king",
		Name:        phrase.Textf("Anti-king"),
		Description: phrase.Textf("cells that touch at a corner hold different numbers"),
		Distinct:    true,
		Groups:      pairsAt(acrossCorners...),
	}
)

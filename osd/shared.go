package osd

import (
	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui"
	"tvsudoku/setup"
)

// Settings returns the table of settings, which depends on the game's commands.
func Settings() setup.Table { return ui.Table() }

// Reason puts a step in the words of the game's hints.
func Reason(shape *engine.Shape, s logic.Step) string {
	return locale.Symbols("").FullReason(shape, s)
}

// ProofLines spells out a step's proof, if it has one, with its branches and lemmas indented.
func ProofLines(shape *engine.Shape, s logic.Step) []string {
	return locale.Symbols("").ProofLines(shape, s)
}

package osd

import (
	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
)

// Reason puts a step in the words of the game's hints.
func Reason(shape *engine.Shape, s logic.Step) string {
	return locale.FullReason(shape, s)
}

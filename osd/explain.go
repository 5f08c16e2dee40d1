package osd

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
)

// Reason puts a step in the words of the game's hints.
func Reason(shape *engine.Shape, s logic.Step) string {
	return strings.TrimSpace(locale.Reason(shape, s) + " " + locale.Path(shape, s))
}

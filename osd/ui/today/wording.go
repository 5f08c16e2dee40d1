package today

import "tvsudoku/osd/locale"

const (
	dayHelp   locale.Message = "Each day has a puzzle at every level, the same for everybody."
	levelHelp locale.Message = "OK starts this puzzle, or goes on with it."
)

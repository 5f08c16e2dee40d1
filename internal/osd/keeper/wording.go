package keeper

import "tvsudoku/internal/osd/locale"

const (
	gameSetAsideText       locale.Message = "The saved game could not be opened, and is kept as %s: %v."
	statisticsSetAsideText locale.Message = "The statistics start anew, and the old ones are kept as %s: %v."
)

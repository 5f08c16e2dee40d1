package keeper

import "tvsudoku/internal/osd/locale"

const (
	gameSetAsideText       locale.Message = "The saved game could not be opened, and is kept as %s: %v."
	olderGameMovedText     locale.Message = "The older game in %s is now in %s."
	statisticsSetAsideText locale.Message = "The statistics start anew, and the old ones are kept as %s: %v."
	gameShelvedText        locale.Message = "The unfinished game is kept in %s; name that file to go on with it."
)

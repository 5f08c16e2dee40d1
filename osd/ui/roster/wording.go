package roster

import "tvsudoku/osd/locale"

const (
	playerHelp locale.Message = "Each player has their own games, statistics and settings."
	addText    locale.Message = "New player"
	nameText   locale.Message = "Name"
	renameText locale.Message = "Rename"
	renameHelp locale.Message = "Changes the present player's name."
	removeText locale.Message = "Remove"
	removeHelp locale.Message = "Takes a player off this page."

	removeTitle    locale.Message = "Remove this player?"
	removeQuestion locale.Message = "The games and statistics of %s stay on the disk."

	switchingText   locale.Message = "Please wait"
	anywayText      locale.Message = "Switch, and lose the last moves"
	gameNotKeptText locale.Message = "The game could not be saved: %v."
)

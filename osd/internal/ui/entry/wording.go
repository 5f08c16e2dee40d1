package entry

import "tvsudoku/osd/internal/locale"

const (
	editorText = locale.Message(
		"Enter the givens with the number pad, or with the digit keys; 0 skips a cell. Clashes turn red.")

	editorHelp         locale.Message = "OK opens the number pad, with Play and Check."
	checkPuzzleText    locale.Message = "Check puzzle"
	leaveEmptyText     locale.Message = "Empty"
	clearAllText       locale.Message = "Erase all"
	toTheGameText      locale.Message = "To the game"
	oneSolutionText    locale.Message = "The puzzle has exactly one solution. Level: %s."
	cellsDifferText    locale.Message = "The solutions differ in the %d marked cells."
	playAnywayTitle    locale.Message = "Play it anyway?"
	playAnywayText     locale.Message = "The puzzle has several solutions, so there will be no hints."
	discardTitle       locale.Message = "Drop the changes?"
	discardText        locale.Message = "A correction is kept only by playing it."
	discardTextLine    locale.Message = "Drop them"
	playAnywayTextLine locale.Message = "Play it"
)

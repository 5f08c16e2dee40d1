package entry

import "tvsudoku/osd/internal/locale"

const (
	editorText = locale.Message(
		"Enter the givens with the digit keys; 0 skips a cell. Without them, choose “Quick” on the number pad.")

	editorHelp      locale.Message = "OK opens the number pad, with Play and Check."
	checkPuzzleText locale.Message = "Check puzzle"
	leaveEmptyText  locale.Message = "Empty"
	clearAllText    locale.Message = "Erase all"
	stopTypingText  locale.Message = "Stop typing"
	quickText       locale.Message = "Quick"
	quickLongText   locale.Message = "Row by row, with two presses for a number"
	quickHelp                      = locale.Message(
		"Press the two keys below a number. Right skips a cell, and Left takes one back. Up twice opens the pad.")
	oneSolutionText    locale.Message = "The puzzle has exactly one solution. Level: %s."
	cellsDifferText    locale.Message = "The solutions differ in the %d marked cells."
	playAnywayTitle    locale.Message = "Play it anyway?"
	playAnywayText     locale.Message = "The puzzle has several solutions, so there will be no hints."
	discardTitle       locale.Message = "Drop the changes?"
	discardText        locale.Message = "A correction is kept only by playing it."
	discardTextLine    locale.Message = "Drop them"
	playAnywayTextLine locale.Message = "Play it"
)

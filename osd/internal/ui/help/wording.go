package help

import "tvsudoku/osd/internal/locale"

const (
	keysHelp          locale.Message = "Arrows and OK reach everything."
	arrowsText        locale.Message = "Arrows"
	moveCursorText    locale.Message = "Move the cursor"
	openPadText       locale.Message = "Number pad and menu"
	digitsText        locale.Message = "1 to 9"
	enterNumberText   locale.Message = "Enter the number"
	zeroOrEraseText   locale.Message = "0, Clear"
	blueOrMenuText    locale.Message = "Blue, Menu"
	saveAndQuitText   locale.Message = "Save and quit"
	standbyText       locale.Message = "Standby"
	thinkingText      locale.Message = "Thinking…"
	noHintText        locale.Message = "No help here"
	alreadySolvedText locale.Message = "The puzzle is solved."
	moreText          locale.Message = "Tell me more"
	lessText          locale.Message = "Less"
	applyText         locale.Message = "Apply"
	ratedText         locale.Message = "Rated %s · %s"
	cellNamesHelp     locale.Message = "r1c9 is row 1, column 9. Boxes count row by row."
	wrongNumberText   locale.Message = "The number in %s is wrong. Mend that first."
	removeItText      locale.Message = "Remove it"
	wrongNotesText    locale.Message = "The notes in %s lack the right number. Mend that first."
	refillThemText    locale.Message = "Fill them in again"
	wrongCountText    locale.Message = "Wrong numbers: %d. They are red on the board."
)

package board

import "tvsudoku/osd/internal/locale"

const (
	sudokuText    locale.Message = "Sudoku"
	openPadHelp   locale.Message = "OK opens the number pad and the menu."
	markHelp      locale.Message = "Colours the cell, as a reminder."
	incorrectHelp locale.Message = "This cell breaks a rule."
	ambiguousHelp locale.Message = "Another number fits here too."
	solvedTitle   locale.Message = "Solved"
	numbersText   locale.Message = "Digits"
	fillText      locale.Message = "Fill"
	notesHelp     locale.Message = "Digits now make notes. OK opens the pad."
	padNotesHelp  locale.Message = "OK sets or clears the note."
	twoDigitsHelp locale.Message = "For 10 and above, press both digits quickly."
)

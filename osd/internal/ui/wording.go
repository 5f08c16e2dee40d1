package ui

import "tvsudoku/osd/internal/locale"

const (
	pagesHelp     locale.Message = "Left and Right turn the page"
	newPuzzleText locale.Message = "New puzzle"
	standbyHelp   locale.Message = "Press any key to play."
)

const shelvedText locale.Message = "The last game is kept in “Unfinished games”. OK closes this note."

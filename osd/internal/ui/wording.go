package ui

import "tvsudoku/osd/internal/locale"

const (
	pagesHelp     locale.Message = "Left and Right turn the page"
	newPuzzleText locale.Message = "New puzzle"
	standbyHelp   locale.Message = "Press any key to play."
)

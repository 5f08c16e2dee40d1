package host

import "tvsudoku/osd/internal/locale"

const (
	replaceTitle        locale.Message = "Replace this game?"
	replaceText         locale.Message = "Its progress is not saved in the sudoku list, and will be lost."
	replaceConfirmText  locale.Message = "Replace it"
	settingsNotKeptText locale.Message = "The new settings hold only until you quit or the file changes: %v."
)

package term

import "tvsudoku/osd/locale"

const (
	windowTooSmallText locale.Message = "The window is %dx%d. Please make it at least %dx%d."
	terminalLegendText locale.Message = "[given] *marked wrong! ambiguous?"
	phoneText          locale.Message = "Phone"
)

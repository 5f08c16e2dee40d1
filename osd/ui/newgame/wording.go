package newgame

import "tvsudoku/osd/locale"

const (
	moreGivensText  locale.Message = "A symmetric puzzle needs %d givens, so this one has that many."
	noExtraText     locale.Message = "No second rule"
	noPuzzleText    locale.Message = "No new puzzle"
	levelWinsText   locale.Message = "For the level's sake, this puzzle has %d givens."
	nearestKindText locale.Message = "The settings ask for more than can be made, so this is: %s."
)

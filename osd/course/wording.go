package course

import "tvsudoku/osd/locale"

const (
	twiceText       locale.Message = "The %d stands twice in %s."
	takenText       locale.Message = "There is a %d in %s already."
	emptyText       locale.Message = "%s is empty. Choose a number that stands twice."
	filledText      locale.Message = "%s has its number already. Choose an empty cell."
	noCandidateText locale.Message = "%s has no candidate %d."
	inPatternText   locale.Message = "Nearly: that is a part of the pattern. Strike out what the pattern rules out."
	belongsText     locale.Message = "No, that is the cell's number."
	guessText       locale.Message = "No, that is a guess."
	unprovedText    locale.Message = "True, but not for this reason."
)

package statistics

import "tvsudoku/osd/internal/locale"

const (
	solvedInText       locale.Message = "You solved the puzzle in %s. Hints used: %d."
	anyKeyClosesText   locale.Message = "Any other key goes back to the board."
	statisticsHelp     locale.Message = "Only a game without hints can be the best."
	solvedCountText    locale.Message = "%s: %d solved"
	bestAndAverageText locale.Message = "best %s, average %s"
	bestForText        locale.Message = "%s, best without hints: %s."
	noneYetText        locale.Message = "none"
	notCountedText     locale.Message = "This game is not in the statistics: %v."
	otherKindsText     locale.Message = "Left and Right show other sizes and variants."
)

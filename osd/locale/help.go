package locale

import (
	"tvsudoku/engine"
)

// Notes, hints, and other help with the puzzle.
const (
	Notes             Message = "Notes"
	HintLong          Message = "Give a hint"
	Hint              Message = "Hint"
	CellNames         Message = "r1c9 is row 1, column 9. Boxes count row by row."
	CheckLong         Message = "Check my numbers"
	Check             Message = "Check"
	AllRight          Message = "All your numbers are right."
	BeforeMistakeLong Message = "Back to before my mistake"
	Solution          Message = "Solution"
)

var levelNames = [...]Message{
	engine.Any:     "Any",
	engine.Easy:    "Easy",
	engine.Medium:  "Medium",
	engine.Hard:    "Hard",
	engine.Expert:  "Expert",
	engine.Extreme: "Extreme",
}

// LevelName returns a level as a title.
func LevelName(l engine.Level) string { return levelNames[l].Say() }

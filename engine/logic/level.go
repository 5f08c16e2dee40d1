package logic

import (
	"math"

	"tvsudoku/engine"
)

// levelTops has the highest rating of each level.
var levelTops = [...]Rating{engine.Any: math.MaxInt32, engine.Easy: 15, engine.Medium: 28, engine.Hard: 44, engine.Expert: 61, engine.Extreme: math.MaxInt32}

// Level returns the band that the rating lies in.
func (r Rating) Level() engine.Level {
	level := engine.Easy
	for r > levelTops[level] {
		level++
	}
	return level
}

package logic

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tvsudoku/engine/variants"
)

// A Level is a band of ratings.
type Level uint8

// The levels. Any is none in particular.
const (
	Any     = Level(variants.Any)
	Easy    = Level(variants.Easy)
	Medium  = Level(variants.Medium)
	Hard    = Level(variants.Hard)
	Expert  = Level(variants.Expert)
	Extreme = Level(variants.Extreme)
)

var (
	levelNames = variants.LevelNames
	levelTops  = [...]Rating{Any: math.MaxInt32, Easy: 15, Medium: 28, Hard: 44, Expert: 61, Extreme: math.MaxInt32}
)

func (l Level) String() string { return levelNames[l] }

// ParseLevel is the inverse of Level.String, in any letter case.
func ParseLevel(name string) (Level, error) {
	if i := slices.Index(levelNames, strings.ToLower(name)); i >= 0 {
		return Level(i), nil
	}
	return Any, fmt.Errorf("use %s", strings.Join(levelNames, ", "))
}

// Level returns the band that the rating lies in.
func (r Rating) Level() Level {
	level := Easy
	for r > levelTops[level] {
		level++
	}
	return level
}

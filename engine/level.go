package engine

import (
	"fmt"
	"slices"
	"strings"
)

// A Level says how hard a puzzle is. Package logic rates puzzles, and knows the ratings of each level.
type Level uint8

// The levels. Any is none in particular.
const (
	Any Level = iota
	Easy
	Medium
	Hard
	Expert
	Extreme
)

var levelNames = []string{"any", "easy", "medium", "hard", "expert", "extreme"}

// String returns the level's name in scripts and files.
func (l Level) String() string { return levelNames[l] }

// ParseLevel is the inverse of Level.String, in any letter case.
func ParseLevel(name string) (Level, error) {
	if i := slices.Index(levelNames, strings.ToLower(name)); i >= 0 {
		return Level(i), nil
	}
	return Any, fmt.Errorf("use %s", strings.Join(levelNames, ", "))
}

// Package variants is the one table of the variants that can be generated. The
// engine, the generator, the screens and the command line all read it.
package variants

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// A Level is a logic.Level, which this package lies below.
type Level uint8

// The levels.
const (
	Any Level = iota
	Easy
	Medium
	Hard
	Expert
	Extreme
)

// LevelNames are those of the levels in scripts and files.
var LevelNames = []string{"any", "easy", "medium", "hard", "expert", "extreme"}

func (l Level) String() string { return LevelNames[l] }

// An Entry is one variant.
type Entry struct {
	Name  string // in scripts and files
	Title error  // on the screen, as a phrase
	// Rules are the kinds that its puzzles have. Those that bind the whole board
	// hold from the start, and the others make clues for the solution.
	Rules  []string
	Jigsaw bool
	// Hardest has, for each size that is made, the highest level that is common
	// enough to be made while someone waits.
	Hardest map[int]Level
}

var usualHardest = map[int]Level{4: Easy, 6: Hard, 8: Extreme, 9: Extreme, 12: Expert, 15: Hard, 16: Hard}

// All is in the order of the menu.
var All = []Entry{
	{Name: "classic", Title: phrase.New("Classic"), Hardest: usualHardest},
	{
		Name: "diagonal", Title: phrase.New("Diagonal"), Rules: []string{"falling-diagonal", "rising-diagonal"},
		Hardest: usualHardest,
	},
	{Name: "jigsaw", Title: phrase.New("Jigsaw"), Jigsaw: true, Hardest: usualHardest},
	{
		Name: "killer", Title: phrase.New("Killer"), Rules: []string{"sum", "distinct-cages"},
		// Its sums cannot be read on the largest boards.
		Hardest: map[int]Level{4: Medium, 6: Hard, 8: Hard, 9: Hard, 12: Hard},
	},
	{Name: "odd-even", Title: phrase.New("Odd-even"), Rules: []string{"odd", "even"}, Hardest: usualHardest},
	{
		Name: "greater-than", Title: phrase.New("Greater-than"), Rules: []string{"less"},
		Hardest: map[int]Level{4: Medium, 6: Hard, 8: Extreme, 9: Extreme, 12: Expert, 15: Hard, 16: Hard},
	},
}

// Named returns an entry, or an empty one.
func Named[S ~string](name S) (e Entry, ok bool) {
	i := slices.IndexFunc(All, func(e Entry) bool { return e.Name == string(name) })
	if i < 0 {
		return Entry{}, false
	}
	return All[i], true
}

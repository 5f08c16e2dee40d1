package host

import (
	"tvsudoku/engine"
	"tvsudoku/engine/variants"
	"tvsudoku/osd/phone"
	"tvsudoku/osd/view"
	"tvsudoku/osd/view/printing"
	"tvsudoku/osd/view/spoken"
	"tvsudoku/setup/store"
)

// State is what outlasts the screens that use it, and a change of players. All seats share it.
type State struct {
	Player store.Player
	Phone  phone.Connection
	Asked  Asked

	Grades   map[store.Key]Grade // of the list's entries
	Filter   Filter
	Printing Printing

	Samples      map[variants.Variant]*view.Board // a thumbnail of each variant, once generated
	ExerciseSeed engine.Seed                      // of the last exercise, so that none comes twice
}

// Asked is what screens want heard next, beyond what the view tells.
type Asked struct {
	Cue   spoken.Cue
	Words string // in place of what has changed
	Again bool   // the whole screen
}

// A Grade is the result of grading a list entry. Without a level, the entry is faulty or too hard to check.
type Grade struct {
	Level   engine.Level
	TooHard bool
	Unrated bool // it has rules that the game cannot follow
}

// A Filter says which of the list's entries show.
type Filter struct {
	Level    engine.Level
	Unsolved bool
}

// Printing is what the form for a PDF starts with.
type Printing struct {
	Paper                    printing.Size
	Solutions, Colour        bool
	GamePerPage, ListPerPage int
}

// NewState returns the state at the program's start.
func NewState() *State {
	return &State{Grades: map[store.Key]Grade{}, Printing: Printing{GamePerPage: 1, ListPerPage: 4}}
}

// Package config names what the config folder holds.
package config

import (
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
)

// The files, besides the list.
const (
	Settings   = "setup.toml"
	Game       = "game.json"
	Lock       = "game.lock"
	Statistics = "statistics.json"
	Days       = "days.json"
	Puzzles    = "puzzles.json"
	Lessons    = "learn.json"
	Players    = "players.json"
	Layouts    = "IRGBlk.dat"
	// Seen has the settings that are without effect, to notice an edit of them.
	Seen = "setup-seen.json"
	// Previous is a puzzle file that a folder may hold. Further ones have a number.
	Previous = "previous-game"
	// Shelf has a folder for each unfinished game.
	Shelf = "previous-games"
	// PlayerFolders has one for each player but the first, whose is the config folder itself.
	PlayerFolders = "players"
)

// Damaged, and then a number, ends the name of a file that could not be opened.
const Damaged = ".damaged-"

// ErrDamaged says that a file was read, and is not what it should be.
var ErrDamaged = phrase.New("damaged")

// Files returns the names of those that hold something else than the list.
func Files() []string {
	return []string{Settings, Seen, Game, Lock, Statistics, Days, Puzzles, Lessons, Players, Layouts, Previous}
}

// IsOwn reports whether a name is one of Files, or one that we make of those. Letter
// case does not count, as on a FAT volume.
func IsOwn(name string) bool {
	name, _, _ = strings.Cut(strings.ToLower(name), Damaged)
	isIt := func(own string) bool { return strings.EqualFold(own, name) }
	return strings.HasPrefix(name, Previous) || slices.ContainsFunc(Files(), isIt)
}

// ErrListInDoubt is among the problems of a setup.toml that may mean another list
// than the one in force.
var ErrListInDoubt = phrase.New("the list's place is in doubt until this is mended")

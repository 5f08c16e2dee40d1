package setup

import (
	"slices"
	"strings"

	"tvsudoku/internal/phrase"
)

// The names in the config folder, besides the list's.
const (
	SettingsFile   = "setup.toml"
	GameFile       = "game.json"
	LockFile       = "game.lock"
	StatisticsFile = "statistics.json"
	DaysFile       = "days.json"
	PuzzlesFile    = "puzzles.json"
	LessonsFile    = "learn.json"
	PlayersFile    = "players.json"
	LayoutsFile    = "IRGBlk.dat"
	// DeletedFile has the entries that were last deleted from the list.
	DeletedFile = "deleted-entries.json"
	// SeenFile has the settings that are without effect, to notice an edit of them.
	SeenFile = "setup-seen.json"
	// previousFile is a puzzle file that an older folder may hold. Further ones have a number.
	previousFile = "previous-game"
	// ShelfFolder has a folder for each unfinished game.
	ShelfFolder = "previous-games"
	// HistoryFolder has the solved games.
	HistoryFolder = "history"
	// PlayersFolder has a folder for each player but the first, who uses the config folder itself.
	PlayersFolder = "players"
)

// DamagedSuffix, and then a number, ends the name of a file that could not be opened.
const DamagedSuffix = ".damaged-"

// OwnFiles returns the names of our files that must not be used as the list.
func OwnFiles() []string {
	return []string{
		SettingsFile, SeenFile, GameFile, LockFile, StatisticsFile, DaysFile, PuzzlesFile, LessonsFile, PlayersFile,
		DeletedFile, LayoutsFile, previousFile,
	}
}

// IsOwnFile reports whether a name is one of OwnFiles, or derived from one. Letter case
// does not count, as on a FAT volume.
func IsOwnFile(name string) bool {
	name, _, _ = strings.Cut(strings.ToLower(name), DamagedSuffix)
	isIt := func(own string) bool { return strings.EqualFold(own, name) }
	return strings.HasPrefix(name, previousFile) || slices.ContainsFunc(OwnFiles(), isIt)
}

// ErrListInDoubt is among the problems of a setup.toml that may mean another list
// than the one in force.
var ErrListInDoubt = phrase.New("the list's place is in doubt until this is mended")

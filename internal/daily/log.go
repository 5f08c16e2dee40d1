package daily

import (
	"path/filepath"
	"slices"

	"tvsudoku/engine/logic"
	"tvsudoku/internal/config"
	"tvsudoku/internal/jsonfile"
)

const logVersion = 1

// A Log is days.json: when a player solved something, and which days' puzzles.
type Log struct {
	jsonfile.Head
	Played  []Date            `json:"played"`            // each with a solved game of any kind, in order
	Puzzles map[Date][]string `json:"puzzles,omitempty"` // the levels that are solved
}

// LogIn returns the file in a player's folder.
func LogIn(folder string) jsonfile.File[Log] {
	return jsonfile.File[Log]{Path: filepath.Join(folder, config.Days), Version: logVersion}
}

// Count notes a game that was solved today. If it was a day's puzzle, that is named as store.Session does.
func (l *Log) Count(today Date, puzzleDay string, level logic.Level) {
	l.Played = append(l.Played, today)
	l.Played = l.days()
	day, err := Parse(puzzleDay)
	if err != nil || l.Solved(day, level) {
		return
	}
	if l.Puzzles == nil {
		l.Puzzles = map[Date][]string{}
	}
	l.Puzzles[day] = append(l.Puzzles[day], level.String())
}

func (l Log) days() []Date { return slices.Compact(slices.Sorted(slices.Values(l.Played))) }

// Solved reports whether a day's puzzle of a level is.
func (l Log) Solved(day Date, level logic.Level) bool {
	return slices.Contains(l.Puzzles[day], level.String())
}

// Streaks returns the days in a row up to today, or to yesterday while today is still open, and the most ever.
func (l Log) Streaks(today Date) (present, longest int) {
	run, days := 0, l.days()
	for i, day := range days {
		if i > 0 && day != days[i-1]+1 {
			run = 0
		}
		run++
		longest = max(longest, run)
		if day == today || day == today-1 {
			present = run
		}
	}
	return present, longest
}

package daily

import (
	"path/filepath"
	"slices"

	"tvsudoku/engine/logic"
	"tvsudoku/internal/config"
	"tvsudoku/internal/jsonfile"
)

// Version 2 adds the undated games.
const logVersion = 2

// A Log is days.json: when a player solved something, and which days' puzzles.
type Log struct {
	jsonfile.Head
	Played  []Date            `json:"played"`            // each with a solved game of any kind, in order
	Puzzles map[Date][]string `json:"puzzles,omitempty"` // the levels that are solved
	// Undated counts the games that were solved since the last of Played, while the clock was not set.
	Undated int `json:"undated,omitempty"`
}

// LogIn returns the file in a player's folder.
func LogIn(folder string) jsonfile.File[Log] {
	return jsonfile.File[Log]{Path: filepath.Join(folder, config.Days), Version: logVersion}
}

// MarkPlayed notes that a game was solved today.
func (l *Log) MarkPlayed(today Date) {
	if !today.Known() {
		l.Undated++
		return
	}
	l.Played = sorted(append(l.daysBefore(today), today))
	l.Undated = 0
}

// MarkSolved notes a day's puzzle, unless the day is unknown.
func (l *Log) MarkSolved(day Date, level logic.Level) {
	if !day.Known() || l.Solved(day, level) {
		return
	}
	if l.Puzzles == nil {
		l.Puzzles = map[Date][]string{}
	}
	l.Puzzles[day] = append(l.Puzzles[day], level.String())
}

// Nearest returns today or, if that is unknown, the last day that is known to have come.
func (l Log) Nearest(today Date) Date {
	if today.Known() {
		return today
	}
	return slices.Max(append([]Date{earliest}, l.Played...))
}

// daysBefore returns the played days. The undated games stand for those that lack up to yesterday, if there are enough of them.
func (l Log) daysBefore(today Date) []Date {
	days := sorted(l.Played)
	if len(days) == 0 || int(today-1-days[len(days)-1]) > l.Undated {
		return days
	}
	for day := days[len(days)-1] + 1; day < today; day++ {
		days = append(days, day)
	}
	return days
}

func sorted(days []Date) []Date { return slices.Compact(slices.Sorted(slices.Values(days))) }

// Solved reports whether a day's puzzle of a level is.
func (l Log) Solved(day Date, level logic.Level) bool {
	return slices.Contains(l.Puzzles[day], level.String())
}

// Streaks returns the days in a row up to today, or to yesterday while today is still open, and the most ever.
func (l Log) Streaks(today Date) (present, longest int) {
	today = l.Nearest(today)
	run, days := 0, l.daysBefore(today)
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

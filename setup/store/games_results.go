package store

import (
	"cmp"

	"tvsudoku/engine"
	"tvsudoku/engine/daily"
)

// Count marks a game's puzzle as solved, and adds it to the statistics and the log of days.
// A puzzle counts once, and not at all without a level.
func (g *Games) Count(s Session, level engine.Level, today daily.Date) (replay bool, notes []error, err error) {
	before, notes, rememberErr := g.folder.remember(s)
	if level == engine.Any {
		return before.Solved, notes, rememberErr
	}
	replay = before.Solved
	day, _ := daily.Parse(s.Day) // any other puzzle has none, which is Unknown
	dayNotes, dayErr := g.folder.days().edit(func(days *Days) error {
		replay = replay || days.Solved(day, level)
		days.MarkSolved(day, level)
		if !replay {
			days.MarkPlayed(today)
		}
		return nil
	})
	notes = append(notes, dayNotes...)
	if replay {
		return true, notes, cmp.Or(rememberErr, dayErr)
	}
	countNotes, err := g.folder.count(s, level)
	return false, append(notes, countNotes...), cmp.Or(err, rememberErr, dayErr)
}

// markSolved is for a solved game in a folder that has no record of solved puzzles yet.
func (g *Games) markSolved(s Session) {
	if outcomes, err := g.folder.outcomes().read(); err == nil && outcomes.Version == 0 {
		_, _, _ = g.folder.remember(s) // the next save tells of a disk that cannot be written
	}
}

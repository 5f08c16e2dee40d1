package store

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/daily"
)

// Count adds a solved game to the history, the statistics and the log of days, and marks its puzzle as solved.
// A puzzle counts once. Without a level it is only in the history, and a joint game is not in the statistics.
//
// After a power cut the player repeats the last move, and Count runs again. So the puzzle is marked last, and the
// history and the statistics skip a puzzle that is already their newest.
func (f Folder) Count(s Session, level engine.Level, today daily.Date) (replay bool, notes []error, err error) {
	gather := func(more []error, failure error) { notes, err = append(notes, more...), cmp.Or(err, failure) }
	day, _ := daily.Parse(s.Day)       // any other puzzle has none, which is Unknown
	outcomes, _ := f.outcomes().read() // the edits below tell what is wrong with these files
	days, _ := f.Days()
	replay = outcomes.Puzzles[IDOf(s.Game.Puzzle())].Solved || days.Solved(day, level)

	if !replay && !f.History().endsWith(s.Game.Puzzle()) {
		err = f.History().add(s, level, today)
	}
	if !replay && level != engine.Any && !s.Joint() {
		gather(f.count(s, level))
	}
	if level != engine.Any {
		gather(f.days().edit(func(days *Days) error {
			days.markSolved(day, level)
			if !replay {
				days.markPlayed(today)
				days.setResult(day, level, resultOf(s))
			}
			return nil
		}))
	}
	gather(f.remember(s))
	return replay, notes, err
}

// CountForOthers counts a joint game for the players who took part, but for the one whose game it is.
// What goes wrong for one of them is among the notes.
func (h Household) CountForOthers(owner PlayerID, s Session, level engine.Level, today daily.Date) (notes []error) {
	roster, _ := h.Roster() // the start has told of any damage
	authors := s.Participants()
	for _, player := range roster.All {
		isThem := func(a engine.Author) bool { return s.People[a].Is(player.Person()) }
		if player.ID == owner || !slices.ContainsFunc(authors, isThem) {
			continue
		}
		_, theirs, err := h.Folder(player.ID).Count(s, level, today)
		notes = append(notes, theirs...)
		if err != nil {
			notes = append(notes, err)
		}
	}
	return notes
}

package store

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
)

// Progress is how far a player has come with each puzzle.
type Progress struct {
	Solved   PuzzleSet
	Begun    map[PuzzleID]string // the games as lines of a list, which take little memory
	ByOthers PuzzleSet           // what the household's other players have solved
}

// SolvedByOthers returns the puzzles that any other player has solved.
func (h Household) SolvedByOthers(player PlayerID) (solved PuzzleSet) {
	roster, _ := h.Roster() // the start has told of any damage
	for _, other := range roster.All {
		if other.ID != player {
			_ = h.Folder(other.ID).addSolved(&solved) // their file is theirs to hear of
		}
	}
	return solved
}

func (f Folder) addSolved(solved *PuzzleSet) error {
	outcomes, err := f.outcomes().read()
	for id, outcome := range outcomes.Puzzles {
		if outcome.Solved {
			solved.Add(id)
		}
	}
	return err
}

// Entry returns one of the list's entries. If it is another player's solution, the player gets its puzzle alone.
func (p Progress) Entry(c Contents, i int) Entry {
	e := c.Entry(i)
	if e.Err != nil || !e.Game.Solved() {
		return e
	}
	if id := IDOf(e.Game.Puzzle()); p.ByOthers.Has(id) && !p.Solved.Has(id) {
		e.Record = format.Record{Game: engine.NewGame(e.Game.Puzzle()), Description: e.Description, Line: e.Line}
	}
	return e
}

// IsSolved reports whether the player has solved an entry, or it was saved solved by nobody else. It parses few lines.
func (p Progress) IsSolved(c Contents, i int) bool {
	if p.Solved.hasLine(c.lines[i].text) {
		return true
	}
	if !listline.MayBeFull(c.lines[i].text) {
		return false
	}
	e := p.Entry(c, i)
	return e.Err == nil && e.Game.Solved()
}

// Of returns the player's unfinished game of a record's puzzle, or else the record.
func (p Progress) Of(r format.Record) format.Record {
	line, begun := p.Begun[IDOf(r.Game.Puzzle())]
	if !begun {
		return r
	}
	own, err := format.ParseListLine(line)
	if err != nil {
		return r
	}
	return own
}

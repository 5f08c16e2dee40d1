package store

import (
	"tvsudoku/internal/config"
	"tvsudoku/internal/jsonfile"
)

const outcomesVersion = 1

// An Outcome is what is remembered of a puzzle once its game is gone.
type Outcome struct {
	Solved bool `json:"solved,omitempty"`
	// These are of a game that was deleted unsolved, so that starting again does not hide its help.
	Hints int  `json:"hints,omitempty"`
	Aided bool `json:"aided,omitempty"`
}

// Outcomes is puzzles.json.
type Outcomes struct {
	jsonfile.Head
	Puzzles map[PuzzleID]Outcome `json:"puzzles"`
}

func (f Folder) outcomes() jsonfile.File[Outcomes] {
	return jsonfile.File[Outcomes]{Path: f.file(config.Puzzles).Path, Version: outcomesVersion}
}

// Outcomes returns what Remember has gathered.
func (f Folder) Outcomes() (map[PuzzleID]Outcome, error) {
	all, err := f.outcomes().Read()
	return all.Puzzles, err
}

// Remember notes how a game has ended, and returns what was known of its puzzle before.
func (f Folder) Remember(s Session) (before Outcome, err error) {
	id := IDOf(s.Game.Puzzle())
	err = f.outcomes().Edit(func(all *Outcomes) error {
		if all.Puzzles == nil {
			all.Puzzles = map[PuzzleID]Outcome{}
		}
		before = all.Puzzles[id]
		if before.Solved || s.Game.Solved() {
			all.Puzzles[id] = Outcome{Solved: true}
		} else {
			all.Puzzles[id] = Outcome{Hints: max(before.Hints, s.Hints), Aided: before.Aided || s.Aided}
		}
		return nil
	})
	return before, err
}

package store

import (
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
)

// A Session is the game in progress, with all that it takes to go on.
type Session struct {
	format.Record
	Cursors  []engine.Cell // by author, or only the one of who plays alone; there is at least one
	People   []Person      // by author, with those who have left; nil in a game that was played alone
	Origin   *Entry        // the list's line that it was loaded from or last saved to
	FromList bool          // it was loaded from the list, where the next puzzle then comes from
	Race     *Race         // nil unless it is one

	Checkpoint *engine.Game // a board to return to
	Finished   bool         // it has been solved, whatever was undone since
	HeadStart  bool         // it came with its solution, or with numbers but not the time that they took

	TypedIn bool // typed in, and not saved elsewhere
	Drafts

	Day    string  // the date, as 2027-01-31, if it is a day's puzzle
	Resets []Reset // those that are not undone, the oldest first
	Stalls []Stall // for the review, the longest first
}

// A Reset is what the clock showed when the puzzle was started over. Undoing its step brings that back.
type Reset struct {
	Step     int // counted from 1
	Elapsed  time.Duration
	Finished bool
	// Checkpointed is set if the checkpoint is older, so that returning to it brings the time back too.
	Checkpointed bool
}

// NewSession starts on a record, with the cursor in the centre of its first grid.
func NewSession(r format.Record) Session {
	return Session{
		Record:    r,
		Cursors:   []engine.Cell{centreOf(r.Game.Puzzle().Shape())},
		Finished:  r.Game.Solved(),
		HeadStart: r.Game.Solved() || r.Elapsed == 0 && !slices.Equal(r.Game.Numbers(), r.Game.Seen().Puzzle().Givens()),
	}
}

func centreOf(shape *engine.Shape) engine.Cell {
	if shape.Free() {
		return engine.Cell(shape.Area() / 2)
	}
	grid, half := shape.Grids()[0], shape.Size()/2
	return shape.At(grid.Row+half, grid.Column+half)
}

// Helped reports whether the game has had hints or aids.
func (s Session) Helped() bool { return s.Hints > 0 || s.Aided }

// Unfinished reports whether the game is begun and not solved.
func (s Session) Unfinished() bool { return s.Game.Touched() && !s.Game.Solved() || s.raceIsOpen() }

// Unsaved reports whether the game is unfinished and differs from its origin.
func (s Session) Unsaved() bool {
	return s.Unfinished() && (s.Origin == nil || !s.Origin.Game.SameBoard(s.Game))
}

// Joint reports whether the game was played together.
func (s Session) Joint() bool { return len(s.People) > 0 }

// Participants returns the people of a joint game, without those who have left before making a move.
func (s Session) Participants() (authors []engine.Author) {
	for i, p := range s.People {
		if a := engine.Author(i); !p.Left || s.Game.HasStepsBy(a) {
			authors = append(authors, a)
		}
	}
	return authors
}

package play

import (
	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/view/layout"
	"tvsudoku/setup/store"
)

// A Seat is one person's part in a match: their cursor and tool. Every move is made from a seat, which is its author.
type Seat struct {
	Input Input

	match        *Match
	author       engine.Author
	cursor       engine.Cell
	grid         int               // which of several grids is shown, from 1
	steps        int               // how often it has changed the board
	hintRemovals []logic.Candidate // what the last hint said to strike out
	Shown        logic.Candidate   // what a child's hint has last led to

	connected bool // its person's device plays for it
	added     int  // how many people it has added to this game

	whileWaiting *store.Person // its person and device while it waited, if a phone has since taken it by name
	lastLane     store.GameID  // the board that it had when a race was last put aside

	selection selection
	corner    engine.Place // of the cursor's cell, where the pen stands on edges: 0 or 1 each way
}

// begin puts the cursor where this seat's was saved, or else where the last seat's was, and resets the tool.
func (s *Seat) begin() {
	saved := s.match.session.Cursors
	s.place(saved[min(int(s.author), len(saved)-1)])
	s.Input = Input{NumberFirst: s.Input.NumberFirst}
	s.hintRemovals, s.added, s.whileWaiting = nil, 0, nil
	s.Shown = logic.Candidate{}
	s.Deselect()
}

// place puts the cursor on a cell. A jump ends a run of selecting, and lifts the pen.
func (s *Seat) place(cursor engine.Cell) {
	if cursor != s.cursor {
		s.Input.Dragging = false
	}
	s.cursor = cursor
	s.grid = layout.GridFor(s.match.Shape(), s.grid, cursor)
}

// notify shows a notice, which in a joint game says whom it is for.
func (s *Seat) notify(text string) {
	if s.match.Joint() {
		text = s.Name() + ": " + text
	}
	s.match.hub.Notify(text)
}

// Match returns the match whose board the seat plays on.
func (s *Seat) Match() *Match { return s.match }

// Cursor returns the cell that the next move is about.
func (s *Seat) Cursor() engine.Cell { return s.cursor }

// Grid returns the cursor's grid, counted from 1. In a box that two grids share, it is the grid that the cursor came
// from.
func (s *Seat) Grid() int { return s.grid }

func (s *Seat) MoveCursor(to engine.Cell) {
	if to != s.cursor {
		s.place(to)
		s.match.Autosave.cursorMoved()
	}
}

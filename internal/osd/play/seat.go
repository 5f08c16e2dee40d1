package play

import (
	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/osd/layout"
)

// A Seat is one person's part in a match: their cursor and tool. Every move is made from a seat, which is its author.
type Seat struct {
	Input Input

	match  *Match
	author engine.Author
	cursor engine.Cell
	grid   int               // in view, from 1
	told   []logic.Candidate // what the last hint said to strike out
}

// AddSeat lets one more person play.
func (m *Match) AddSeat() *Seat {
	s := &Seat{match: m, author: engine.Author(len(m.seats))}
	m.seats = append(m.seats, s)
	if m.Started() {
		s.begin()
	}
	return s
}

// begin starts on the match's puzzle: where this seat's cursor was saved, or else at the last one that was.
func (s *Seat) begin() {
	saved := s.match.session.Cursors
	s.place(saved[min(int(s.author), len(saved)-1)])
	s.Input = Input{NumberFirst: s.Input.NumberFirst}
	s.told = nil
}

func (s *Seat) place(cursor engine.Cell) {
	s.cursor = cursor
	s.grid = layout.GridFor(s.match.Shape(), s.grid, cursor)
}

// Cursor returns the cell that the next move is about.
func (s *Seat) Cursor() engine.Cell { return s.cursor }

// Grid returns the one, from 1, that the cursor is in. In a box that two share, it is the one that it came from.
func (s *Seat) Grid() int { return s.grid }

package play

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/setup"
)

// allNotes returns a cell's notes when all are filled in. If they are tidied,
// they include those that the player's numbers hide for now.
func (m *Match) allNotes(c engine.Cell) engine.DigitSet {
	board := m.Board()
	if m.settings.Current().TidyNotes {
		board = engine.NewGame(board.Seen().Puzzle())
	}
	return board.Possible(c) &^ m.Board().Entry(c).Refuted
}

// Showing returns the digits whose notes show in a cell. A placed number only hides itself
// in its neighbours' notes, so undoing or correcting it brings them back.
func Showing(board engine.Game, c engine.Cell, s *setup.Settings) engine.DigitSet {
	switch entry := board.Entry(c); {
	case entry.Digit != engine.Empty:
		return 0
	case s.TidyNotes:
		return board.Possible(c) | entry.Kept
	}
	return ^engine.DigitSet(0)
}

// notesOf returns the notes that the tool writes.
func (s *Seat) notesOf(move *engine.Move) *engine.DigitSet {
	switch s.Input.Tool {
	case CornerNotes:
		return &move.Corners
	case NoteColours:
		return &move.NoteColours[s.Input.Colour-1]
	}
	return &move.Notes
}

func (s *Seat) showsNote(move engine.Move, d engine.Digit) bool {
	return (*s.notesOf(&move) & Showing(s.match.Board(), move.Cell, new(s.match.settings.Current()))).Has(d)
}

// toggleNote gives a note to the empty cells that lack it or, if all have it, takes it from them.
func (s *Seat) toggleNote(moves []engine.Move, d engine.Digit) {
	allHave := !slices.ContainsFunc(moves, func(move engine.Move) bool { return isEmpty(move) && !s.showsNote(move, d) })
	for i, move := range moves {
		if isEmpty(move) && s.showsNote(move, d) == allHave {
			moves[i] = s.withNote(move, d)
		}
	}
}

// withNote sets or clears a digit in the notes that the tool writes. Any digit is allowed.
func (s *Seat) withNote(move engine.Move, d engine.Digit) engine.Move {
	notes, shown := s.notesOf(&move), s.showsNote(move, d)
	if shown || s.Input.Tool == NoteColours {
		for i, coloured := range move.NoteColours {
			move.NoteColours[i] = coloured.Without(d)
		}
	}
	if shown {
		*notes = notes.Without(d)
		move.Kept &= move.Notes | move.Corners | Coloured(move.NoteColours)
		if slices.Contains(s.hintRemovals, logic.Candidate{Cell: move.Cell, Digit: d}) {
			move.Refuted = move.Refuted.With(d)
		}
		return move
	}
	*notes = notes.With(d)
	move.Refuted = move.Refuted.Without(d)
	if !s.match.Board().Possible(move.Cell).Has(d) {
		move.Kept = move.Kept.With(d)
	}
	return move
}

// Coloured returns the notes that have any colour.
func Coloured(byColour [engine.LastColour]engine.DigitSet) (all engine.DigitSet) {
	for _, notes := range byColour {
		all |= notes
	}
	return all
}

// FillNotes gives every empty cell all of its notes.
func (s *Seat) FillNotes() {
	s.playEverywhere(func(move *engine.Move) {
		if move.Digit == engine.Empty {
			move.Notes = s.match.allNotes(move.Cell)
			move.Kept &= move.Corners
		}
	})
}

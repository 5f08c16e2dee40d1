package ui

import (
	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/setup"
)

// notesOf returns the notes that show. A placed number only hides itself in its
// neighbours' notes, so undoing or correcting it brings them back.
func notesOf(game engine.Game, c engine.Cell, s *setup.Settings) engine.DigitSet {
	entry := game.Entry(c)
	switch {
	case entry.Digit != engine.Empty || entry.Notes == 0:
		return 0
	case s.TidyNotes:
		return entry.Notes & game.Possible(c)
	}
	return entry.Notes
}

// allNotes returns a cell's notes when all are filled in. If they are tidied,
// they include those that the player's numbers hide for now.
func (m *Machine) allNotes(c engine.Cell) engine.DigitSet {
	if m.settings.TidyNotes {
		return engine.NewGame(m.session.Game.Puzzle()).Possible(c)
	}
	return m.session.Game.Possible(c)
}

func (m *Machine) toggleNotesMode() { m.noting = !m.noting }

// put takes a digit key: a number or, in notes mode, a note.
func (m *Machine) put(d engine.Digit) {
	move := m.here()
	switch {
	case d == engine.Empty && move.Digit == engine.Empty:
		move.Notes = 0
	case !m.noting || d == engine.Empty:
		move.Digit = d
	case move.Digit != engine.Empty:
		m.notify(locale.NotesNeedRoom.Say())
	case m.settings.TidyNotes && !m.session.Game.Possible(move.Cell).Has(d):
		m.notify(locale.NoteImpossible.Say(d))
	default:
		move.Notes ^= engine.DigitSet(0).With(d)
	}
	m.play(move)
}

func (m *Machine) fillNotes() {
	m.playEverywhere(func(move *engine.Move) {
		if move.Digit == engine.Empty {
			move.Notes = m.allNotes(move.Cell)
		}
	})
}

package play

import (
	"tvsudoku/engine"
)

// Noting reports whether digits make notes.
func (g *Game) Noting() bool { return g.noting }

// ToggleNoting switches between numbers and notes.
func (g *Game) ToggleNoting() { g.noting = !g.noting }

// AllNotes returns a cell's notes when all are filled in. If they are tidied,
// they include those that the player's numbers hide for now.
func (g *Game) AllNotes(c engine.Cell) engine.DigitSet {
	if g.settings.Current().TidyNotes {
		return engine.NewGame(g.Board().Puzzle()).Possible(c)
	}
	return g.Board().Possible(c)
}

// Put takes a digit key: a number or, in notes mode, a note.
func (g *Game) Put(d engine.Digit) {
	move := g.Here()
	switch {
	case d == engine.Empty && move.Digit == engine.Empty:
		move.Notes = 0
	case !g.noting || d == engine.Empty:
		move.Digit = d
	case move.Digit != engine.Empty:
		g.hub.Notify(notesNeedRoomText.Say())
	case g.settings.Current().TidyNotes && !g.Board().Possible(move.Cell).Has(d):
		g.hub.Notify(noteImpossibleText.Say(d))
	default:
		move.Notes ^= engine.DigitSet(0).With(d)
	}
	g.Play(move)
}

// FillNotes gives every empty cell all of its notes.
func (g *Game) FillNotes() {
	g.playEverywhere(func(move *engine.Move) {
		if move.Digit == engine.Empty {
			move.Notes = g.AllNotes(move.Cell)
		}
	})
}

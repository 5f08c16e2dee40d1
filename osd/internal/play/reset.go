package play

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/setup/store"
)

// Reset removes the player's numbers, notes and colours as one step, and starts the clock again.
func (g *Game) Reset() {
	givens := g.Board().Puzzle().Givens()
	keepMarks := !g.settings.Current().ClearMarksOnReset
	changed := g.playEverywhere(func(move *engine.Move) {
		move.Entry = engine.Entry{Digit: givens[move.Cell], Marked: move.Marked && keepMarks}
	})
	s := g.session
	if changed {
		s.Resets = append(slices.Clip(s.Resets), store.Reset{Step: g.stepsMade(), Elapsed: s.Elapsed, Finished: s.Finished})
		g.hub.Notify(wasResetText.Say())
	}
	s.Elapsed = 0
	s.Finished = s.Game.Solved()
	g.Autosave.gameChanged()
}

func (g *Game) stepsMade() int {
	history := g.Board().History()
	return len(history.Steps) - history.Undone
}

// followResets gives the clock its time back when a reset is undone. Else a reset and an
// undo, just before the last number, would make a best time.
func (g *Game) followResets() {
	s := g.session
	for len(s.Resets) > 0 {
		last := s.Resets[len(s.Resets)-1]
		if last.Step <= g.stepsMade() {
			return
		}
		s.Resets = s.Resets[:len(s.Resets)-1]
		s.Elapsed += last.Elapsed
		s.Finished = s.Finished || last.Finished
	}
}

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
	if !changed && s.Game.History().Undone > 0 {
		return // Redo would bring numbers back to a fresh clock
	}
	if changed {
		reset := store.Reset{Step: g.stepsMade(), Elapsed: s.Elapsed, Finished: s.Finished, Checkpointed: s.Checkpoint != nil}
		s.Resets = append(slices.Clip(s.Resets), reset)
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

// takeBackResets gives the clock the time that some resets took off it. Else a reset and an
// undo, just before the last number, would make a best time.
func (g *Game) takeBackResets(undone func(store.Reset) bool) {
	s := g.session
	var kept []store.Reset
	for _, reset := range s.Resets {
		if undone(reset) {
			s.Elapsed += reset.Elapsed
			s.Finished = s.Finished || reset.Finished
		} else {
			kept = append(kept, reset)
		}
	}
	s.Resets = kept
}

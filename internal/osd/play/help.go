package play

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/osd/locale"
)

// CountHint counts help once for each position.
func (g *Game) CountHint() {
	counted := g.helped != nil && g.helped.SameBoard(g.Board())
	if g.session.Finished || counted {
		return
	}
	g.helped = new(g.Board())
	g.session.Hints++
	g.Autosave.gameChanged()
}

// CountAid belongs before a number that is picked from the possible ones. Neither Undo nor Reset takes it back.
func (g *Game) CountAid() {
	if !g.session.Finished && !g.session.Aided {
		g.session.Aided = true
		g.Autosave.gameChanged()
	}
}

// Told belongs where a hint has said what to strike out. If the player does so by hand, it counts as applied.
func (g *Game) Told(step logic.Step) { g.told = step.Remove }

// Apply makes a hint's step. A cell without notes that loses a candidate gets them, so that the loss shows.
func (g *Game) Apply(step logic.Step) {
	g.MoveCursor(slices.Concat(step.Place, step.Remove)[0].Cell)
	g.playEverywhere(func(move *engine.Move) {
		for _, c := range step.Place {
			if c.Cell == move.Cell {
				move.Digit = c.Digit
			}
		}
		for _, c := range step.Remove {
			if c.Cell != move.Cell {
				continue
			}
			if (move.Notes|move.Corners)&g.Board().Possible(c.Cell) == 0 {
				move.Notes = g.allNotes(c.Cell)
			}
			move.Refuted = move.Refuted.With(c.Digit)
			move.Notes = move.Notes.Without(c.Digit)
			move.Corners = move.Corners.Without(c.Digit)
		}
	})
}

// WrongCells returns those whose number is not the solution's.
func WrongCells(board engine.Game, solution engine.Grid) (wrong []engine.Cell) {
	for c := range board.Puzzle().Shape().Cells() {
		if d := board.Entry(c).Digit; d != engine.Empty && d != solution[c] {
			wrong = append(wrong, c)
		}
	}
	return wrong
}

// Mistakes returns the wrong cells, if the settings show them.
func (g *Game) Mistakes() []engine.Cell {
	if !g.settings.Current().ShowMistakes || g.solution == nil {
		return nil
	}
	return WrongCells(g.Board(), g.solution)
}

// UndoMistakes undoes steps until no number is wrong, so Redo leads back. Wrong
// numbers older than the history are removed.
func (g *Game) UndoMistakes(solution engine.Grid) {
	wrong := WrongCells(g.Board(), solution)
	if len(wrong) == 0 {
		g.hub.Notify(locale.AllRight.Say())
		return
	}
	board, at, undone := g.Board().Undo()
	for steps := 1; undone; steps++ {
		if len(WrongCells(board, solution)) == 0 {
			g.advance(board, at)
			g.hub.Notify(stepsUndoneText.Say(steps))
			return
		}
		board, at, undone = board.Undo()
	}
	g.playEverywhere(func(move *engine.Move) {
		if slices.Contains(wrong, move.Cell) {
			move.Digit = engine.Empty
		}
	})
	g.hub.Notify(wrongRemovedText.Say())
}

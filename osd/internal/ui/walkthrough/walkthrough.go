// Package walkthrough shows a step of reasoning page by page, for hints and lessons.
package walkthrough

import (
	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
)

// A Walkthrough is one step in one position.
type Walkthrough struct {
	game    engine.Game
	step    logic.Step
	symbols locale.Symbols
}

// New lays out a step that was found in a game's position. A cell's notes count as its candidates.
func New(game engine.Game, step logic.Step, symbols locale.Symbols) Walkthrough {
	return Walkthrough{game, step, symbols}
}

// Pages returns how many the reasoning has.
func (w Walkthrough) Pages() int { return 1 }

// Outline shows on the view's board only where to look.
func (w Walkthrough) Outline(v *view.View) { newPicture(&v.Board, w.step) }

// Show draws a page, from 0, over the view's board, and appends its cards to the panel.
func (w Walkthrough) Show(v *view.View, page int) {
	newPicture(&v.Board, w.step).showReason(w.game)
	reason, chain := w.symbols.Reason(v.Board.Shape, w.step)
	v.Panel.Cards = append(v.Panel.Cards, view.Card{Text: reason})
	if chain != "" {
		v.Panel.Note.Text = chain
	}
	v.Panel.Narrow = len(reason+chain) < view.NarrowText
}

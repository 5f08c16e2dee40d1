package learn

import (
	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/walkthrough"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// mostPages is the length beyond which a proof's cases and lemmas stay folded.
const mostPages = 60

// lookOf returns settings without the player's aids, which would give an answer away.
func lookOf(h *host.Host) setup.Settings {
	return setup.Settings{Symbols: h.Settings.Current().Symbols}
}

func symbolsOf(h *host.Host, game engine.Game) locale.Symbols {
	return locale.SymbolsFor(game.Puzzle().Shape(), lookOf(h))
}

// reasoningPages returns the pages of a step's reasoning.
func reasoningPages(h *host.Host, game engine.Game, s logic.Step) (pages []page) {
	walk := walkthrough.New(game, s, symbolsOf(h, game))
	for i := 0; i < walk.Pages(); i++ {
		if opened := walk.Open(i); opened.Pages() <= mostPages {
			walk = opened
		}
	}
	for i := range walk.Pages() {
		pages = append(pages, func(v *view.View) {
			v.Board = widget.BoardOf(game, lookOf(h))
			walk.Show(v, i)
		})
	}
	return pages
}

// outline shows only where a step lies.
func outline(h *host.Host, game engine.Game, s logic.Step) page {
	walk := walkthrough.New(game, s, symbolsOf(h, game))
	return func(v *view.View) {
		v.Board = widget.BoardOf(game, lookOf(h))
		walk.Outline(v)
	}
}

// withCards returns the page with other text beside its picture.
func (p page) withCards(cards ...view.Card) page {
	return func(v *view.View) {
		p(v)
		v.Panel.Cards, v.Panel.Note = cards, view.Card{}
	}
}

// pictureOf returns a page without text. It has labels as a walkthrough's pages do, so that the board stays in its
// place.
func pictureOf(board view.Board) page {
	board.Labels = &view.Labels{}
	return func(v *view.View) { v.Board = board }
}

// Package newgame has the New game screen, and starts generated puzzles.
package newgame

import (
	"errors"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/host"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Generate begins the next puzzle of the settings' kind, and waits for it if need be.
func Generate(h *host.Host) {
	if h.Generator.Ready() {
		h.Generator.Request(func(made play.Generated) { begin(h, made) })
		return
	}
	wait := h.OpenWait(locale.Generating, h.Generator.Drop)
	if !h.Match.Started() {
		wait.GiveUp = h.Leave // there is nothing to go back to
	}
	h.Generator.Request(func(made play.Generated) {
		wait.End(func() { begin(h, made) })
	})
}

func begin(h *host.Host, made play.Generated) {
	settings := h.Settings.Current()
	classic := variants.ClassicKind
	switch {
	case made.Err == nil || errors.Is(made.Err, generator.ErrGivens):
		h.Begin(store.NewSession(format.Record{Game: engine.NewGame(made.Puzzle)}))
		if text := compromise(made, settings); text != "" {
			h.Warn(text)
			h.Notify(text)
		}
	case !h.Match.Started() && made.Kind != classic: // without a game, no menu could mend the settings
		h.Remark(locale.Sentence(made.Err))
		settings.Kind = classic
		h.Settings.Use(settings)
		Generate(h)
	default:
		h.FailWith(noPuzzleText, made.Err)
	}
}

// compromise says how a puzzle differs from what the settings ask for, if it does.
func compromise(made play.Generated, wanted setup.Settings) string {
	switch {
	case made.Kind != wanted.Kind || made.Level != wanted.Level:
		return nearestKindText.Say(locale.Dotted(locale.KindName(made.Kind), locale.LevelName(made.Level)))
	case made.Err != nil:
		return levelWinsText.Say(made.Puzzle.GivensCount())
	case made.Recipe.Givens > wanted.Recipe.Givens:
		return moreGivensText.Say(made.Puzzle.GivensCount())
	}
	return ""
}

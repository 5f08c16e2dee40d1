// Package newgame has the ways to a new puzzle.
package newgame

import (
	"errors"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/variants"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/play"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Generate begins the next puzzle of the settings' kind, and waits for it if need be.
func Generate(h *host.Host) {
	if h.Generator.Ready() {
		h.Generator.Request(func(d play.Generated) { begin(h, d) })
		return
	}
	wait := h.OpenWait(locale.Generating, h.Generator.Drop)
	if !h.Match.Started() {
		wait.GiveUp = h.Leave // there is nothing to go back to
	}
	h.Generator.Request(func(d play.Generated) {
		wait.End(func() { begin(h, d) })
	})
}

func begin(h *host.Host, d play.Generated) {
	settings := h.Settings.Current()
	classic := variants.ClassicKind
	switch {
	case d.Err == nil || errors.Is(d.Err, logic.ErrGivens):
		h.Begin(store.NewSession(format.Record{Game: engine.NewGame(d.Puzzle)}))
		if text := compromise(d, settings); text != "" {
			h.Warn(text)
			h.Notify(text)
		}
	case !h.Match.Started() && d.Kind != classic: // without a game, no menu could mend the settings
		h.Remark(locale.Sentence(d.Err))
		settings.Kind = classic
		h.Settings.Use(settings)
		Generate(h)
	default:
		h.FailWith(noPuzzleText, d.Err)
	}
}

// compromise says how a puzzle differs from what the settings ask for, if it does.
func compromise(d play.Generated, wanted setup.Settings) string {
	switch {
	case d.Kind != wanted.Kind || d.Level != wanted.Level:
		return nearestKindText.Say(locale.Dotted(locale.KindName(d.Kind), locale.LevelName(d.Level)))
	case d.Err != nil:
		return levelWinsText.Say(d.Puzzle.GivensCount())
	case d.Recipe.Givens > wanted.Recipe.Givens:
		return moreGivensText.Say(d.Puzzle.GivensCount())
	}
	return ""
}

package home

import (
	"image"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// looks are what the first start offers. The first keeps the defaults.
var looks = []struct {
	theme        setup.Theme
	label, about locale.Message
}{
	{setup.Defaults().Theme, "Classic game", classicHelp},
	{"paper", "New look, light", newLookHelp},
	{"night", "New look, dark", newLookHelp},
}

// newLookKeys are the settings that the new look changes. None of them helps to solve.
var newLookKeys = []string{
	"theme", "start_screen", "back_key", "skip_givens", "mark_ambiguous", "level",
}

func withNewLook(s setup.Settings, theme setup.Theme) setup.Settings {
	s.Theme = theme
	s.StartAtHome, s.BackLeadsHome = true, true
	s.SkipGivens = true
	s.MarkAmbiguous = false
	s.Level = engine.Medium // as New game preselects it
	return s
}

// Welcome offers the classic game, or the new look.
func Welcome(h *host.Host) {
	page := &widget.Tiles{Title: welcomeText, Grid: image.Pt(len(looks), 1)}
	page.Tiles = func() (tiles []widget.Tile) {
		for i, look := range looks {
			settings := withNewLook(h.Settings.Current(), look.theme)
			item := widget.Item{Label: look.label, Help: look.about}
			if i > 0 {
				item.Run = func() {
					h.StoreOnly(settings, newLookKeys...)
					Go(h)
				}
			}
			tile := item.At(view.Flow(i, len(looks)))
			tile.Look.Picture = widget.Thumbnail(h.Match.Board(), settings)
			tile.Look.Style = new(h.Style(settings))
			tiles = append(tiles, tile)
		}
		return tiles
	}
	page.Extend = func(v *view.View) {
		v.Style = *v.Panel.Tiles[page.Focus.X].Style
		v.Panel.Subtitle = welcomeHelp.Say()
		v.Panel.Cards = h.ProblemCards(1)
	}
	h.OpenTiles(page)
}

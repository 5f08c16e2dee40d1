package help

import (
	"slices"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/osd/internal/view"
)

// OpenRules lists those of the present puzzle.
func OpenRules(h *host.Host) { showRules(h, locale.Rules(h.Game.Shape())) }

func showRules(h *host.Host, lines []string) {
	const room = 4
	menu := &widget.Menu{Title: locale.RulesLong, Items: []widget.Item{widget.Close}}
	for _, line := range lines[:min(room, len(lines))] {
		menu.Cards = append(menu.Cards, view.Card{Text: line})
	}
	if len(lines) > room {
		menu.Items = slices.Insert(menu.Items, 0, widget.Do(moreText, func() { showRules(h, lines[room:]) }))
	}
	h.OpenMenu(menu)
}

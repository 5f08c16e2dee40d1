package ui

import (
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
)

// rulesAt says the rules that bind a cell, as far as a panel has room.
func rulesAt(shape *engine.Shape, c engine.Cell) (inGeneral, exactly string) {
	const room = 2
	var general, exact []string
	for _, k := range shape.Constraints() {
		if !k.Implied && slices.Contains(k.Cells, c) {
			general, exact = append(general, locale.Sentence(k.Kind.Says())), append(exact, locale.Sentence(k.Why()))
		}
	}
	general = slices.Compact(general)
	return strings.Join(general[:min(room, len(general))], " "), strings.Join(exact, " ")
}

func (m *Machine) openRules() { m.showRules(locale.Rules(m.session.Game.Puzzle().Shape())) }

func (m *Machine) showRules(lines []string) {
	const room = 4
	menu := &menuScreen{title: locale.RulesLong, items: []item{{label: locale.Close}}}
	for _, line := range lines[:min(room, len(lines))] {
		menu.cards = append(menu.cards, view.Card{Text: line})
	}
	if len(lines) > room {
		menu.items = slices.Insert(menu.items, 0, item{locale.More, func(m *Machine) { m.showRules(lines[room:]) }})
	}
	m.open(menu)
}

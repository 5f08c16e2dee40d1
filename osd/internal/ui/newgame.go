package ui

import (
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

func sizesOf(variant engine.Variant) []int {
	return slices.DeleteFunc(engine.Sizes(), func(size int) bool { return logic.Levels(engine.Kind{Size: size, Variant: variant}) == nil })
}

// feasible returns the nearest kind and level that can be made.
func feasible(kind engine.Kind, level logic.Level) (engine.Kind, logic.Level) {
	kind.Size = min(kind.Size, slices.Max(sizesOf(kind.Variant)))
	return kind, min(level, slices.Max(logic.Levels(kind)))
}

// openNewGame picks the kind and the level, which then hold for every new puzzle.
func (m *Machine) openNewGame() {
	kind, level := feasible(m.settings.Kind, m.settings.Level)
	form := &formScreen{title: locale.NewGame, accept: item{locale.Play, func(m *Machine) {
		m.replaceGame(func() {
			d := draft{values: m.settings}
			d.values.Kind, d.values.Level = kind, level
			for _, key := range []string{"variant", "size", "level"} {
				d.changed = append(d.changed, m.table.Find(key))
			}
			d.store(m)
			m.generate()
		})
	}}}
	form.fields = []formField{
		choosing(locale.Variant, &kind.Variant, engine.Variants, locale.VariantName),
		choosing(locale.Size, &kind.Size, func() []int { return sizesOf(kind.Variant) }, locale.SizeName),
		choosing(locale.Level, &level, func() []logic.Level { return logic.Levels(kind) }, locale.LevelName),
	}
	var sample *view.Board
	show := func() {
		kind, level = feasible(kind, level)
		wanted, ctx := kind, m.Context
		start(m, Unordered, func() (engine.Puzzle, error) { return wanted.Fill(ctx, 1, nil) }, func(p engine.Puzzle, err error) {
			if err == nil && kind == wanted {
				sample = new(boardOf(engine.NewDraft(p.Shape(), nil), setup.Settings{}))
			}
		})
	}
	form.changed, form.extend = show, func(v *view.View) {
		if v.Panel.Note.Text = locale.VariantRules(kind); sample != nil {
			v.Board = *sample
		}
	}
	m.open(form)
	show()
}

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

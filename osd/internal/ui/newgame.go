package ui

import (
	"context"
	"slices"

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
	var sample sample
	wanted := level // it comes back when a size allows it again
	form.changed = func() {
		if form.focus == 2 {
			wanted = level
		}
		kind, level = feasible(kind, wanted)
		sample.follow(m, kind)
	}
	form.extend = func(v *view.View) {
		if v.Panel.Note.Text = locale.VariantRules(kind); sample.board != nil {
			v.Board = *sample.board
		}
	}
	m.open(form)
	form.changed()
}

// A sample is an empty board of the kind that is being chosen.
type sample struct {
	kind   engine.Kind
	board  *view.Board // of an earlier kind, until the job is done
	cancel context.CancelFunc
}

func (s *sample) follow(m *Machine, kind engine.Kind) {
	if kind == s.kind {
		return
	} else if s.cancel != nil {
		s.cancel()
	}
	ctx, cancel := context.WithCancel(m.Context)
	s.kind, s.cancel = kind, cancel
	start(m, Unordered, func() (engine.Puzzle, error) { return kind.Fill(ctx, 1, nil) }, func(p engine.Puzzle, err error) {
		if err == nil && ctx.Err() == nil {
			s.board = new(boardOf(engine.NewDraft(p.Shape(), nil), setup.Settings{}))
		}
		cancel()
	})
}

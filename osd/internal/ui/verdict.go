package ui

import (
	"context"
	"errors"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/setup/store"
)

// A verdict is what a check found.
type verdict struct {
	settled format.Record
	err     error
	level   logic.Level
	options []engine.DigitSet // if there are several solutions
}

func (s *editorScreen) check(m *Machine) { s.judge(m, func() {}) }

func (s *editorScreen) judge(m *Machine, then func()) {
	draft := s.draft
	await(m, locale.Checking, func(ctx context.Context) (v verdict, err error) {
		if v.settled, v.err = draft.Settle(); v.err == nil {
			v.level, v.err = logic.LevelOf(ctx, v.settled.Game.Puzzle())
		}
		if errors.Is(v.err, engine.ErrSeveralSolutions) {
			v.options, err = v.settled.Game.Puzzle().Options(ctx)
		}
		return v, err
	}, func(v verdict, _ error) {
		s.verdict = &v
		then()
	})
}

func (s *editorScreen) play(m *Machine) {
	s.judge(m, func() {
		v := s.verdict
		begin := func() {
			m.replaceGame(func() {
				session := store.NewSession(v.settled)
				if session.Origin = s.origin; !s.correcting {
					m.session.Typed = nil
				}
				m.begin(session)
			})
		}
		if v.err == nil {
			begin()
		} else if v.options != nil && s.draft.Game.Touched() {
			m.confirm(locale.PlayAnywayTitle, locale.PlayAnywayText.Say(), locale.PlayAnyway, begin)
		}
	})
}

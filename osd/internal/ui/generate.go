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

// A nextPuzzle is the one that Generate will bring, made or in the making.
type nextPuzzle struct {
	recipe  engine.Recipe
	level   logic.Level
	cancel  context.CancelFunc
	waiting *waitScreen // if the player has asked for it already

	ready  bool
	puzzle engine.Puzzle
	err    error
}

// recipe returns the settings' one, with as many givens as it needs.
func (m *Machine) recipe() engine.Recipe {
	r := m.settings.Recipe
	fewest, _ := r.GivensRange()
	r.Givens = max(r.Givens, fewest)
	return r
}

func (m *Machine) prepareAhead() {
	if m.Ahead && m.session != nil || m.next != nil {
		m.prepare()
	}
}

// prepare starts on the next puzzle, unless the right one is under way.
func (m *Machine) prepare() {
	ctx, recipe, level, seed := m.Context, m.recipe(), m.settings.Level, m.Seed
	next := &nextPuzzle{recipe: recipe, level: level}
	if m.next != nil {
		if m.next.recipe == recipe && m.next.level == level {
			return
		}
		next.waiting = m.next.waiting
		m.dropNext()
	}
	ctx, next.cancel = context.WithCancel(ctx)
	m.next = next
	start(m, Unordered, func() (engine.Puzzle, error) { return logic.Generate(ctx, recipe, level, seed) }, func(p engine.Puzzle, err error) {
		next.ready, next.puzzle, next.err = true, p, err
		if m.next == next && next.waiting != nil {
			next.waiting.end(m, func() { m.take(next) })
		}
	})
}

func (m *Machine) dropNext() {
	if m.next != nil {
		m.next.cancel()
		m.next = nil
	}
}

func (m *Machine) generate() {
	if m.prepare(); m.next.ready {
		m.take(m.next)
	} else {
		m.next.waiting = m.openWait(locale.Generating, m.dropNext)
	}
}

func (m *Machine) take(next *nextPuzzle) {
	m.dropNext()
	m.Seed = m.Seed.Next()
	if next.err != nil && !errors.Is(next.err, logic.ErrGivens) {
		m.fail(locale.NoPuzzle, next.err.Error())
		return
	}
	m.begin(store.NewSession(format.Record{Game: engine.NewGame(next.puzzle)}))
	if givens := next.puzzle.GivensCount(); givens != m.settings.Recipe.Givens {
		text := locale.MoreGivens.Say(givens)
		if next.err != nil {
			text = locale.LevelWins.Say(givens)
		}
		m.Warn(text)
		m.notify(text)
	}
}

package ui

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/setup/store"
)

// A nextPuzzle is the one that Generate will bring, made or in the making.
type nextPuzzle struct {
	recipe  engine.Recipe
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
	ctx, recipe, seed := m.Context, m.recipe(), m.Seed
	next := &nextPuzzle{recipe: recipe}
	if m.next != nil {
		if m.next.recipe == recipe {
			return
		}
		next.waiting = m.next.waiting
		m.dropNext()
	}
	ctx, next.cancel = context.WithCancel(ctx)
	m.next = next
	start(m, Unordered, func() (engine.Puzzle, error) { return engine.Generate(ctx, recipe, seed) }, func(p engine.Puzzle, err error) {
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
	if next.err != nil {
		m.fail(locale.NoPuzzle, next.err.Error())
		return
	}
	m.begin(store.NewSession(format.Record{Game: engine.NewGame(next.puzzle)}))
	if next.recipe != m.settings.Recipe {
		text := locale.MoreGivens.Say(next.recipe.Givens)
		m.Warn(text)
		m.notify(text)
	}
}

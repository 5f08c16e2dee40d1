package ui

import (
	"context"
	"errors"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// A nextPuzzle is the one that Generate will bring, made or in the making.
type nextPuzzle struct {
	order   order
	cancel  context.CancelFunc
	waiting *waitScreen // if the player has asked for it already

	ready  bool
	puzzle engine.Puzzle
	err    error
}

// An order is what the settings ask for, as far as that can be made.
type order struct {
	kind   engine.Kind
	recipe engine.Recipe
	level  logic.Level
}

func orderOf(s setup.Settings) order {
	o := order{recipe: s.Recipe}
	fewest, _ := o.recipe.GivensRange()
	if o.kind, o.level = feasible(s.Kind, s.Level); o.kind == engine.Classic().Kind() {
		o.recipe.Givens = max(o.recipe.Givens, fewest)
	} else {
		o.recipe.Givens = 0
	}
	return o
}

func (o order) make(ctx context.Context, files Files, seed engine.Seed) (p engine.Puzzle, err error) {
	whole := logic.Order{Kind: o.kind, Givens: o.recipe.Givens, Symmetric: o.recipe.Symmetric, Level: o.level}
	if o.kind.Variant == engine.Jigsaw {
		if whole.Layouts, err = files.Layouts(); err != nil {
			return p, err
		}
	}
	return logic.Generate(ctx, whole, seed)
}

func (m *Machine) prepareAhead() {
	if m.Ahead && m.session != nil || m.next != nil {
		m.prepare()
	}
}

// prepare starts on the next puzzle, unless the right one is under way.
func (m *Machine) prepare() {
	ctx, files, order, seed := m.Context, m.Files, orderOf(m.settings), m.Seed
	next := &nextPuzzle{order: order}
	if m.next != nil {
		if m.next.order == order {
			return
		}
		next.waiting = m.next.waiting
		m.dropNext()
	}
	ctx, next.cancel = context.WithCancel(ctx)
	m.next = next
	start(m, Unordered, func() (engine.Puzzle, error) { return order.make(ctx, files, seed) }, func(p engine.Puzzle, err error) {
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
		if m.session == nil && next.order.kind != engine.Classic().Kind() { // without a game, no menu could mend the settings
			Problems{PuzzleTopic, []string{locale.Sentence(next.err)}}.apply(m)
			m.settings.Kind = engine.Classic().Kind()
			m.generate()
		} else {
			m.failWith(locale.NoPuzzle, next.err)
		}
		return
	}
	m.begin(store.NewSession(format.Record{Game: engine.NewGame(next.puzzle)}))
	var text string
	switch o, givens := next.order, next.puzzle.GivensCount(); {
	case o.kind != m.settings.Kind || o.level != m.settings.Level:
		text = locale.NearestKind.Say(dotted(locale.KindName(o.kind), locale.LevelName(o.level)))
	case next.err != nil:
		text = locale.LevelWins.Say(givens)
	case o.recipe.Givens > m.settings.Recipe.Givens:
		text = locale.MoreGivens.Say(givens)
	default:
		return
	}
	m.Warn(text)
	m.notify(text)
}

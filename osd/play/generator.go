package play

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/osd/play/hub"
)

// Generated is the result of an order. With generator.ErrGivens it still has a puzzle.
type Generated struct {
	Order
	Puzzle engine.Puzzle
	Err    error
}

// A Generator makes the next puzzle, possibly ahead of time. The sequence of puzzles
// depends on the seed alone, not on how early they were made.
type Generator struct {
	hub      *hub.Hub
	files    Files
	settings *Settings
	seed     engine.Seed
	next     *nextPuzzle
}

type nextPuzzle struct {
	Generated
	ready   bool
	cancel  context.CancelFunc
	deliver func(Generated) // set once the player has asked for it
}

// NewGenerator returns a Generator that starts at a seed.
func NewGenerator(h *hub.Hub, files Files, settings *Settings, seed engine.Seed) *Generator {
	return &Generator{hub: h, files: files, settings: settings, seed: seed}
}

// Seed returns the next puzzle's seed.
func (g *Generator) Seed() engine.Seed { return g.seed }

// Begun reports whether the next puzzle is ready or being generated.
func (g *Generator) Begun() bool { return g.next != nil }

// Prepare starts on the next puzzle, unless the right one is under way.
func (g *Generator) Prepare() {
	order := OrderOf(g.settings.Current())
	if g.Begun() && g.next.Order == order {
		return
	}
	ctx, cancel := context.WithCancel(g.hub.Context)
	next := &nextPuzzle{Generated: Generated{Order: order}, cancel: cancel}
	if g.Begun() {
		next.deliver = g.next.deliver
		g.Drop()
	}
	g.next = next
	files, seed := g.files, g.seed
	work := func() (engine.Puzzle, error) { return order.make(ctx, files, seed) }
	hub.Start(g.hub, hub.Unordered, work, func(p engine.Puzzle, err error) {
		next.Puzzle, next.Err = p, err
		next.ready = true
		if g.next == next && next.deliver != nil {
			g.Request(next.deliver)
		}
	})
}

// Ready reports whether Request would deliver at once.
func (g *Generator) Ready() bool {
	return g.Begun() && g.next.ready && g.next.Order == OrderOf(g.settings.Current())
}

// Request delivers the next puzzle, now or when it is made, unless Drop comes first.
func (g *Generator) Request(deliver func(Generated)) {
	g.Prepare()
	if !g.next.ready {
		g.next.deliver = deliver
		return
	}
	made := g.next.Generated
	g.Drop()
	g.seed = g.seed.Next()
	deliver(made)
}

// Take is for an order that does not come from the settings. It uses up the next seed, and returns it with a job's work.
func (g *Generator) Take(o Order) (engine.Seed, func(context.Context) (engine.Puzzle, error)) {
	files, seed := g.files, g.seed
	g.Drop()
	g.seed = seed.Next()
	return seed, func(ctx context.Context) (engine.Puzzle, error) { return o.make(ctx, files, seed) }
}

// Drop cancels and forgets the next puzzle.
func (g *Generator) Drop() {
	if g.Begun() {
		g.next.cancel()
		g.next = nil
	}
}

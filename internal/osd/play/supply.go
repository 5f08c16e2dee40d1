package play

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/variants"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/setup"
)

// An Order is what the settings ask for, as far as that can be made.
type Order struct {
	Kind   variants.Kind
	Recipe engine.Recipe
	Level  engine.Level
}

// OrderOf returns that of some settings.
func OrderOf(s setup.Settings) Order {
	o := Order{Recipe: s.Recipe}
	o.Kind, o.Level = Feasible(s.Kind, s.Level)
	fewest, _ := o.Recipe.GivensRange()
	o.Recipe.Givens = max(o.Recipe.Givens, fewest)
	if o.Kind != variants.ClassicKind {
		o.Recipe.Givens = 0
	}
	return o
}

// SizesOf returns those in which a variant is made.
func SizesOf(variant variants.Variant) []int {
	return slices.DeleteFunc(engine.Sizes(), func(size int) bool {
		return logic.Levels(variants.Kind{Size: size, Variant: variant}) == nil
	})
}

// Feasible returns the nearest kind and level that can be made.
func Feasible(kind variants.Kind, level engine.Level) (variants.Kind, engine.Level) {
	sizes := SizesOf(kind.Variant)
	at, _ := slices.BinarySearch(sizes, kind.Size)
	kind.Size = sizes[min(at, len(sizes)-1)]
	levels := logic.Levels(kind)
	at, _ = slices.BinarySearch(levels, level)
	return kind, levels[min(at, len(levels)-1)]
}

func (o Order) make(ctx context.Context, files Files, seed engine.Seed) (engine.Puzzle, error) {
	whole := logic.Order{Kind: o.Kind, Givens: o.Recipe.Givens, Symmetric: o.Recipe.Symmetric, Level: o.Level}
	if variants.IsJigsaw(o.Kind.Variant) {
		layouts, err := files.Household().Layouts()
		if err != nil {
			return engine.Puzzle{}, err
		}
		whole.Layouts = layouts
	}
	return logic.Generate(ctx, whole, seed)
}

// A Delivery is what came of an order. With logic.ErrGivens it still has a puzzle.
type Delivery struct {
	Order
	Puzzle engine.Puzzle
	Err    error
}

// A Supply makes the next puzzle, also before it is asked for. Which puzzles come
// depends on the seed alone, not on how early they were made.
type Supply struct {
	hub      *hub.Hub
	files    Files
	settings *Settings
	seed     engine.Seed
	next     *nextPuzzle
}

type nextPuzzle struct {
	Delivery
	ready   bool
	cancel  context.CancelFunc
	deliver func(Delivery) // set once the player has asked for it
}

// NewSupply returns one whose first puzzle is that of a seed.
func NewSupply(h *hub.Hub, files Files, settings *Settings, seed engine.Seed) *Supply {
	return &Supply{hub: h, files: files, settings: settings, seed: seed}
}

// Seed returns that of the next puzzle.
func (s *Supply) Seed() engine.Seed { return s.seed }

// Begun reports whether a puzzle is made or in the making.
func (s *Supply) Begun() bool { return s.next != nil }

// Prepare starts on the next puzzle, unless the right one is under way.
func (s *Supply) Prepare() {
	order := OrderOf(s.settings.Current())
	if s.Begun() && s.next.Order == order {
		return
	}
	ctx, cancel := context.WithCancel(s.hub.Context)
	next := &nextPuzzle{Delivery: Delivery{Order: order}, cancel: cancel}
	if s.Begun() {
		next.deliver = s.next.deliver
		s.Drop()
	}
	s.next = next
	files := s.files
	seed := s.seed
	work := func() (engine.Puzzle, error) { return order.make(ctx, files, seed) }
	hub.Start(s.hub, hub.Unordered, work, func(p engine.Puzzle, err error) {
		next.Puzzle, next.Err = p, err
		next.ready = true
		if s.next == next && next.deliver != nil {
			s.Request(next.deliver)
		}
	})
}

// Ready reports whether Request would deliver at once.
func (s *Supply) Ready() bool {
	return s.Begun() && s.next.ready && s.next.Order == OrderOf(s.settings.Current())
}

// Request delivers the next puzzle, now or when it is made, unless Drop comes first.
func (s *Supply) Request(deliver func(Delivery)) {
	s.Prepare()
	if !s.next.ready {
		s.next.deliver = deliver
		return
	}
	made := s.next.Delivery
	s.Drop()
	s.seed = s.seed.Next()
	deliver(made)
}

// Drop gives up the next puzzle.
func (s *Supply) Drop() {
	if s.Begun() {
		s.next.cancel()
		s.next = nil
	}
}

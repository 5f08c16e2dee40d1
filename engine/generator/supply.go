package generator

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
)

// A supply gives each attempt at an order its full grid and its clues.
type supply struct {
	Order
	entry  variants.Entry
	served int
	full   engine.Puzzle
}

func (o Order) newSupply() *supply {
	entry, _ := variants.Named(o.Kind.Variant)
	return &supply{Order: o, entry: entry}
}

func (s *supply) next(ctx context.Context, seed engine.Seed) (_ engine.Puzzle, err error) {
	failures := s.served
	s.served++
	if failures%(1+s.entry.Reuses) == 0 {
		s.full, err = Fill(ctx, s.Kind, seed, s.Layouts)
	}
	// A clue beside every line seldom leaves anything hard, so each failure costs one, up to half of them.
	if err != nil || s.entry.Family != variants.Outside || s.Level < engine.Hard || s.Givens != 0 {
		return s.full, err
	}
	all := s.full.Shape().Rules()
	var kept []engine.Rule
	for _, i := range shuffled(len(all), seed)[min(failures, len(all)/2):] {
		kept = append(kept, all[i])
	}
	shape, err := s.full.Shape().WithRules(kept...)
	if err != nil {
		return s.full, err
	}
	return engine.NewPuzzle(shape, s.full.Givens())
}

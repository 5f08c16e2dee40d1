package generator

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
)

// A gridSource gives each attempt at an order its full grid and its clues.
type gridSource struct {
	Order
	served int
	full   engine.Puzzle
}

func (s *gridSource) next(ctx context.Context, seed engine.Seed) (_ engine.Puzzle, err error) {
	variant, failures := s.variant(), s.served
	s.served++
	if failures%(1+variant.Reuses) == 0 {
		s.full, err = Fill(ctx, s.Kind, seed, s.Layouts)
	}
	// A clue beside every line seldom leaves anything hard, so each failed attempt drops one more, up to half of them.
	if err != nil || variant.Family != variants.Outside || s.Level < engine.Hard || s.Givens != 0 {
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

package format

import (
	"context"
	"errors"

	"tvsudoku/engine"
	"tvsudoku/engine/worklimit"
)

// Check returns an error unless the puzzle brings a solution or has exactly one. Several are accepted if it has an
// author's prose or drawings, which may state more rules. Its work is limited, so it may return worklimit.ErrReached.
func (r Record) Check(ctx context.Context) error {
	return r.check(worklimit.With(ctx, worklimit.Brief))
}

// Glance is a quicker Check, for a puzzle that is about to be played. It accepts one that it cannot finish,
// since the game searches on in the background.
func (r Record) Glance(ctx context.Context) error {
	err := r.check(worklimit.With(ctx, worklimit.Glance))
	if errors.Is(err, worklimit.ErrReached) {
		return nil
	}
	return err
}

func (r Record) check(ctx context.Context) error {
	p := r.Game.Puzzle()
	if p.Solution() != nil {
		return nil
	}
	return r.Fault(p.Check(ctx))
}

// Fault returns the error of a search for the puzzle's solution, unless rules that we do not know may explain it.
func (r Record) Fault(searched error) error {
	p := r.Game.Puzzle()
	if p.Solution() != nil || p.Shape().Annotated() && errors.Is(searched, engine.ErrSeveralSolutions) {
		return nil
	}
	return searched
}

// Playable reports whether a record that Check or Read gave an error for can still open on the board: if it
// is too hard to check, or if someone has begun to play it in spite of its several solutions.
func (r Record) Playable(fault error) bool {
	begunAnyway := errors.Is(fault, engine.ErrSeveralSolutions) && r.Game.Touched()
	return fault == nil || errors.Is(fault, worklimit.ErrReached) || begunAnyway
}

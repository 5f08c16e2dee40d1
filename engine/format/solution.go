package format

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/worklimit"
)

// WithSolution keeps the solution that a file brings, if it solves the puzzle. It drops one that is not needed:
// the puzzle has no drawings or prose, and a quick search finds just one solution.
func (r Record) WithSolution(ctx context.Context, solution engine.Grid) Record {
	switch p := r.Game.Puzzle(); {
	case solution.Filled() == 0:
	case !solves(solution, p):
		r.StaleSolution = r.StaleSolution || solution.Filled() == len(solution)
	case p.Shape().Annotated() || !notation.HasOneSolution(worklimit.With(ctx, worklimit.Glance), p):
		r.Game, _ = r.Game.WithSolution(solution)
	}
	return r
}

// solves reports whether a grid is full, and agrees with a puzzle's givens and rules.
func solves(grid engine.Grid, p engine.Puzzle) bool {
	if _, fits := p.WithSolution(grid); !fits {
		return false
	}
	_, breach := engine.NewPuzzle(p.Shape(), grid)
	return breach == nil
}

// solved returns a puzzle with its solution, if it has one or a brief search finds just one.
func solved(ctx context.Context, p engine.Puzzle) engine.Puzzle {
	solution, err := p.Answer(worklimit.With(ctx, worklimit.Brief))
	if err == nil {
		p, _ = p.WithSolution(solution)
	}
	return p
}

// withoutAnnotations returns the record with only its known rules, if those alone give its solution.
func (r Record) withoutAnnotations() (_ Record, ok bool) {
	p := r.Game.Puzzle()
	if annotations := p.Shape().Annotations(); annotations.Fog != nil || annotations.Zero || r.Draft {
		return r, false
	}
	rules := p.Shape().Rules()
	for i := range rules {
		rules[i].Drawn = false
	}
	shape, _ := p.Shape().Unannotated().WithRules(rules...) // they are its own
	bare, err := NewRecord(shape, p.Givens(), EntriesOf(r.Game))
	if err != nil {
		return r, false
	}
	solution := solved(context.Background(), bare.Game.Puzzle()).Solution()
	r.Game = bare.Game
	return r, solution != nil && (p.Solution() == nil || slices.Equal(solution, p.Solution()))
}

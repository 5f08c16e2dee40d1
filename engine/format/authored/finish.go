package authored

import (
	"cmp"
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/recognise"
	"tvsudoku/engine/worklimit"
	"tvsudoku/internal/phrase"
)

var errFogUnsolved = phrase.New("its fog needs a solution, and it neither has one nor rules that lead to one")

// Finish returns the puzzle, with the rules that its clues and its drawings are sure to mean.
func (b *Board) Finish(ctx context.Context) (Puzzle, error) {
	if b.fault != nil && b.annotations.Prose == "" && b.solution == nil {
		return Puzzle{}, b.fault
	}
	if len(b.clues) > engine.DrawingLimit {
		return Puzzle{}, notation.TooManyRules(len(b.clues), engine.DrawingLimit)
	}
	b.replaceStaleSolution(ctx)
	shape, err := b.Shape.Annotate(b.annotations)
	if err == nil {
		shape, err = recognise.Shape(ctx, recognise.Puzzle{Shape: shape, Clues: b.clues, Givens: b.givens, Solution: b.solution})
	}
	if err == nil {
		shape, err = withCellColoursBehind(shape)
	}
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Shape: shape, Givens: b.givens, Solution: b.solution, Description: b.description, Stale: b.stale}
	if b.annotations.Fog != nil && p.Solution == nil {
		p.Solution = onlySolution(ctx, shape, b.givens)
		if p.Solution == nil {
			return Puzzle{}, cmp.Or(ctx.Err(), errFogUnsolved)
		}
	}
	return p, nil
}

// From conclusiveSize on, rules that leave exactly one solution are taken for the right ones.
// On a smaller board that happens by chance too.
const conclusiveSize = 8

// replaceStaleSolution replaces a solution that breaks the typed clues, if those leave just one. A setter's
// program has then saved it without knowing all rules.
func (b *Board) replaceStaleSolution(ctx context.Context) {
	mayBeChance := b.Shape.Size() < conclusiveSize && b.annotations.Prose != ""
	if b.solution == nil || mayBeChance || len(b.clues) == 0 {
		return
	}
	typed := b.Shape.Rules()
	for _, clue := range b.clues {
		typed = append(typed, clue.Rules...)
	}
	shape, err := b.Shape.WithRules(typed...)
	if err != nil {
		return
	}
	if _, breach := engine.NewPuzzle(shape, b.solution); breach == nil {
		return
	}
	if only := onlySolution(ctx, shape, b.givens); only != nil {
		b.solution, b.stale = only, true
	}
}

// onlySolution returns nil unless a brief search shows that there is just one.
func onlySolution(ctx context.Context, shape *engine.Shape, givens engine.Grid) engine.Grid {
	puzzle, err := engine.NewPuzzle(shape, givens)
	if err != nil {
		return nil
	}
	solution, err := puzzle.Solve(worklimit.With(ctx, worklimit.Brief))
	if err != nil {
		return nil
	}
	return solution
}

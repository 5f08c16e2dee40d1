package generator

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/grids"
	"tvsudoku/internal/variants"
)

var errNoneFound = phrase.New("found no puzzle of that kind and level")

// largestCage is what newspapers have at most, but for a rare one.
const largestCage = 6

// mergeCages makes a killer that is too hard to come about by chance. It starts from an easier one without
// givens, and joins neighbouring cages for as long as the level's techniques still solve it.
func (o Order) mergeCages(ctx context.Context, seed engine.Seed) (engine.Puzzle, error) {
	const attempts = 200
	easier, attempt := o, o.firstAttempt(seed)
	easier.Level = variants.Any
	for range attempts {
		attempt = attempt.Next()
		p, err := easier.carve(ctx, attempt)
		if err != nil {
			return p, err
		}
		solution, err := p.Solve(ctx)
		for _, c := range shuffled(2*len(solution), attempt) {
			down := c % 2
			other, ok := p.Shape().Beside(engine.Cell(c/2), down, 1-down)
			if !ok || err != nil {
				continue
			}
			merged, ok := withJoinedCages(p.Shape(), solution, engine.Cell(c/2), other)
			if !ok || !o.solves(ctx, merged) {
				continue
			}
			p = merged
			if o.hasLevel(ctx, p) {
				return p, ctx.Err()
			}
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return p, err
		}
	}
	return engine.Puzzle{}, errNoneFound
}

// withJoinedCages makes one of the cages of two cells, if that is a proper one.
func withJoinedCages(shape *engine.Shape, solution engine.Grid, a, b engine.Cell) (p engine.Puzzle, ok bool) {
	joined := engine.Rule{Kind: engine.Sum}
	var rules []engine.Rule
	var digits engine.DigitSet
	for _, r := range shape.Rules() {
		if r.Kind != engine.Sum || !slices.Contains(r.Cells, a) && !slices.Contains(r.Cells, b) {
			rules = append(rules, r)
			continue
		}
		if slices.Contains(r.Cells, a) && slices.Contains(r.Cells, b) {
			return p, false
		}
		joined.Cells = append(joined.Cells, r.Cells...)
		joined.Value += r.Value
	}
	for _, c := range joined.Cells {
		digits = digits.With(solution[c])
	}
	if digits.Len() < len(joined.Cells) || len(joined.Cells) > min(largestCage, shape.Size()-1) {
		return p, false
	}
	shape, err := grids.WithRules(shape, append(rules, joined)...)
	if err == nil {
		p, err = engine.NewPuzzle(shape, make(engine.Grid, shape.Area()))
	}
	return p, err == nil
}

// solves reports whether the level's techniques fill a puzzle without givens.
func (o Order) solves(ctx context.Context, p engine.Puzzle) bool {
	b := o.EmptyBoard(p.Shape())
	isFull := func() bool { return !slices.Contains(b.Grid(), engine.Empty) }
	b.Settle(variants.Hard)
	if isFull() {
		return true
	}
	// A search refutes most sooner than the techniques would give up.
	unique, _ := p.Unique(ctx)
	return unique && reaches(ctx, b, o.Level, isFull)
}

package generator

import (
	"cmp"
	"context"

	"tvsudoku/engine"
)

const (
	// sparse is a count of givens at which all levels are common and quick to make.
	sparse = 27
	// searchLimit bounds the work, not the time, so that a seed repeats on any
	// box. Making a sparse puzzle counts 1, and filling one up in vain fillCost.
	searchLimit = 12_000
	fillCost    = 30
)

var usualGivens = map[engine.Level]int{engine.Any: 36, engine.Easy: 36, engine.Medium: 28}

// grade picks among what the fast generator makes, which beats carving for classic 9×9.
func (o Order) grade(ctx context.Context, seed engine.Seed) (engine.Puzzle, error) {
	o.Givens = cmp.Or(o.Givens, usualGivens[o.Level], sparse)
	base := engine.Recipe{Givens: o.Givens, Symmetric: o.Symmetric}
	if o.Level == engine.Any {
		return engine.Generate(ctx, base, seed)
	}
	if o.Level > engine.Easy && o.Givens > sparse+1 {
		base.Givens = sparse + 1 - o.Givens%2 // pairs cannot change the parity
	}
	var nearest *engine.Puzzle
	for work, attempt := 0, o.firstAttempt(seed); work < searchLimit; attempt = attempt.Next() {
		p, err := engine.Generate(ctx, base, attempt)
		if err != nil {
			return p, err
		}
		work += 1 << max(0, min(7, 25-base.Givens))
		if !o.hasLevel(ctx, p) {
			continue
		}
		p, err = o.fillUp(ctx, p, attempt)
		if err != nil || p.GivensCount() == o.Givens {
			return p, err
		}
		work += fillCost
		if nearest == nil || p.GivensCount() > nearest.GivensCount() {
			nearest = &p
		}
	}
	if nearest != nil {
		return *nearest, o.missedGivens(*nearest)
	}
	anyCount := o
	anyCount.Givens = 0
	p, err := anyCount.grade(ctx, seed.Next())
	if err != nil {
		return p, err
	}
	return p, o.missedGivens(p)
}

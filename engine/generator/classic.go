package generator

import (
	"cmp"
	"context"

	"tvsudoku/engine"
)

const (
	// sparseGivens is a count of givens at which all levels are common and quick to make.
	sparseGivens = 27
	// classicWorkLimit counts in sparse puzzles. Adding givens to one in vain counts as addCost of them.
	classicWorkLimit = 12_000
	addCost          = 30
)

var usualGivens = map[engine.Level]int{engine.Any: 36, engine.Easy: 36, engine.Medium: 28}

// pickClassic picks among what the fast generator makes, which for classic 9×9 is quicker than fromFullGrid.
func (o Order) pickClassic(ctx context.Context, seed engine.Seed) (engine.Puzzle, error) {
	o.Givens = cmp.Or(o.Givens, usualGivens[o.Level], sparseGivens)
	base := engine.Recipe{Givens: o.Givens, Symmetric: o.Symmetric}
	if o.Level == engine.Any {
		return engine.Generate(ctx, base, seed)
	}
	if o.Level > engine.Easy && o.Givens > sparseGivens+1 {
		base.Givens = sparseGivens + 1 - o.Givens%2 // pairs cannot change the parity
	}
	var nearest *engine.Puzzle
	for work, attempt := 0, o.firstAttempt(seed); work < classicWorkLimit; attempt = attempt.Next() {
		p, err := engine.Generate(ctx, base, attempt)
		if err != nil {
			return p, err
		}
		work += 1 << max(0, min(7, 25-base.Givens))
		if o.levelOf(ctx, p) != o.Level {
			continue
		}
		p, err = o.addGivens(ctx, p, attempt)
		if err != nil || p.GivensCount() == o.Givens {
			return p, err
		}
		work += addCost
		if nearest == nil || p.GivensCount() > nearest.GivensCount() {
			nearest = &p
		}
	}
	if nearest != nil {
		return *nearest, o.missedGivens(*nearest)
	}
	anyCount := o
	anyCount.Givens = 0
	p, err := anyCount.pickClassic(ctx, seed.Next())
	if err != nil {
		return p, err
	}
	return p, o.missedGivens(p)
}

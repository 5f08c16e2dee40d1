package logic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"tvsudoku/engine"
)

// ErrGivens says that no puzzle of a level was found with that count of givens.
var ErrGivens = errors.New("the level and the count of givens do not go together")

const (
	// sparse is a count of givens at which all levels are common and quick to make.
	sparse = 27
	// searchLimit bounds the work, not the time, so that a seed repeats on any
	// box. Making a sparse puzzle counts 1.
	searchLimit = 12_000
)

// Generate makes a puzzle with exactly one solution. If the order's count of
// givens cannot be met, the error is ErrGivens, and comes with the puzzle of
// that level that got nearest.
func Generate(ctx context.Context, o Order, seed engine.Seed) (engine.Puzzle, error) {
	if err := o.Check(); err != nil {
		return engine.Puzzle{}, err
	}
	if o.kind() == engine.Classic().Kind() {
		return generateClassic(ctx, o.recipe(), o.Level, seed)
	}
	return carveOrder(ctx, o, seed)
}

// firstAttempt keeps a puzzle's attempts off the seeds of the puzzles that follow it.
func firstAttempt(seed engine.Seed, level Level) engine.Seed {
	return seed.Next() + engine.Seed(max(level, 1))
}

func missedGivens(o Order, nearest engine.Puzzle) error {
	wanted := fmt.Sprint(max(0, o.Givens))
	if o.Level != Any {
		wanted += " at the level " + o.Level.String()
	}
	return fmt.Errorf("%w: found none with %s; the nearest has %d", ErrGivens, wanted, nearest.GivensCount())
}

// generateClassic grades what the fast generator makes, which beats carving there.
func generateClassic(ctx context.Context, r engine.Recipe, level Level, seed engine.Seed) (engine.Puzzle, error) {
	if r.Givens == 0 {
		r.Givens = [...]int{Any: 36, Easy: 36, Medium: 28, Hard: sparse, Expert: sparse, Extreme: sparse}[level]
	}
	if level == Any {
		return engine.Generate(ctx, r, seed)
	}
	base := r
	if level > Easy && r.Givens > sparse+1 {
		base.Givens = sparse + 1 - r.Givens%2 // pairs cannot change the parity
	}
	var nearest *engine.Puzzle
	for work, attempt := 0, firstAttempt(seed, level); work < searchLimit; attempt = attempt.Next() {
		p, err := engine.Generate(ctx, base, attempt)
		if err != nil {
			return p, err
		}
		if work += 1 << max(0, min(7, 25-base.Givens)); !hasLevel(ctx, p, level) {
			continue
		}
		if p, err = fillUp(ctx, p, r, level, attempt); err != nil || p.GivensCount() == r.Givens {
			return p, err
		}
		if work += 30; nearest == nil || p.GivensCount() > nearest.GivensCount() {
			nearest = &p
		}
	}
	if nearest == nil {
		p, err := generateClassic(ctx, engine.Recipe{Symmetric: r.Symmetric}, level, seed.Next())
		if nearest = &p; err != nil {
			return p, err
		}
	}
	return *nearest, missedGivens(Order{Givens: r.Givens, Level: level}, *nearest)
}

func hasLevel(ctx context.Context, p engine.Puzzle, level Level) bool {
	return levelUpTo(ctx, p, min(level, Expert)) == level
}

// fillUp adds givens that keep the level, until there are enough or none does.
func fillUp(ctx context.Context, p engine.Puzzle, r engine.Recipe, level Level, seed engine.Seed) (engine.Puzzle, error) {
	solution, err := p.Solve(ctx)
	for _, c := range rand.New(rand.NewPCG(uint64(seed), 0)).Perm(len(solution)) {
		givens, twin := p.Givens(), c
		if r.Symmetric {
			twin = len(givens) - 1 - c
		}
		missing := r.Givens - p.GivensCount()
		unfit := twin < c || twin == c && missing%2 == 0 || twin > c && missing < 2
		if err != nil || missing == 0 || givens[c] != engine.Empty || r.Symmetric && unfit {
			continue
		}
		givens[c], givens[twin] = solution[c], solution[twin]
		var more engine.Puzzle
		if more, err = engine.NewPuzzle(p.Shape(), givens); err == nil && (level <= Easy || hasLevel(ctx, more, level)) {
			p = more
		}
	}
	return p, cmp.Or(err, ctx.Err())
}

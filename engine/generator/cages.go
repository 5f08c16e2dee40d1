package generator

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

var errNoneFound = phrase.New("found no puzzle of that kind and level")

// largestCage is the most cells that newspapers commonly give a cage.
const largestCage = 6

// mergeCages makes a killer that is too hard to come about by chance. It starts from an easier one without
// givens, and joins neighbouring cages for as long as the level's techniques still solve it.
func (o Order) mergeCages(ctx context.Context, seed engine.Seed) (engine.Puzzle, error) {
	const attempts, rounds = 25, 16
	easier, attempt := o, o.firstAttempt(seed)
	easier.Level = engine.Any
	for range attempts {
		attempt = attempt.Next()
		first, err := easier.fromFullGrid(ctx, attempt)
		if err != nil {
			return first, err
		}
		solution, err := first.Solve(ctx)
		if err != nil {
			return first, err
		}
		// Hard killers lie close to unsolvable ones, so each further round undoes only some of the merging.
		for round, p := 0, first; round < rounds; round++ {
			attempt = attempt.Next()
			merged, reached := o.merged(ctx, p, solution, attempt)
			if reached || ctx.Err() != nil {
				return merged, ctx.Err()
			}
			p = splitSome(first, merged, attempt)
		}
	}
	return engine.Puzzle{}, errNoneFound
}

// splitSome splits some of a puzzle's cages into those that they were at first.
func splitSome(first, merged engine.Puzzle, seed engine.Seed) engine.Puzzle {
	const share = 3
	list, draws := []engine.Rule{}, shuffled(len(merged.Shape().Rules()), seed)
	for i, r := range merged.Shape().Rules() {
		if r.Kind != rules.Sum || draws[i]%share != 0 {
			list = append(list, r)
			continue
		}
		list = append(list, slices.DeleteFunc(first.Shape().Rules(), func(part engine.Rule) bool {
			return part.Kind != rules.Sum || !slices.Contains(r.Cells, part.Cells[0])
		})...)
	}
	return caged(merged.Shape(), list)
}

// caged returns a puzzle without givens. Its rules cannot be refused, since they all suit one solution.
func caged(shape *engine.Shape, rules []engine.Rule) engine.Puzzle {
	shape, _ = shape.WithRules(rules...)
	p, _ := engine.NewPuzzle(shape, make(engine.Grid, shape.Area()))
	return p
}

// merged tries to remove each edge between two cages, and reports whether the level is reached.
func (o Order) merged(ctx context.Context, p engine.Puzzle, solution engine.Grid, seed engine.Seed) (engine.Puzzle, bool) {
	var kept [][2]engine.Cell // edges that cannot go; they cannot later either, as larger cages say less
	for _, edge := range shuffled(2*len(solution), seed) {
		c, down := engine.Cell(edge/2), edge%2
		other, ok := p.Shape().Beside(c, down, 1-down)
		if !ok {
			continue
		}
		joined, others := joinedCages(p.Shape(), c, other)
		spans := func(e [2]engine.Cell) bool {
			return slices.Contains(joined.Cells, e[0]) && slices.Contains(joined.Cells, e[1])
		}
		if !isValidCage(joined, solution, p.Shape().Size()) || slices.ContainsFunc(kept, spans) {
			continue
		}
		merged := caged(p.Shape(), append(others, joined))
		switch reached := o.levelOfCaged(ctx, merged); {
		case reached == o.Level:
			return merged, true
		case reached < o.Level:
			p = merged
		default:
			kept = append(kept, [2]engine.Cell{c, other})
		}
	}
	return p, false
}

// joinedCages merges the cages of two cells, and returns the other rules too. If both cells are in one cage, joined
// has no cells.
func joinedCages(shape *engine.Shape, a, b engine.Cell) (joined engine.Rule, others []engine.Rule) {
	joined.Kind = rules.Sum
	for _, r := range shape.Rules() {
		if r.Kind == rules.Sum && slices.Contains(r.Cells, a) != slices.Contains(r.Cells, b) {
			joined.Cells = append(joined.Cells, r.Cells...)
			joined.Value += r.Value
		} else {
			others = append(others, r)
		}
	}
	return joined, others
}

func isValidCage(cage engine.Rule, solution engine.Grid, size int) bool {
	var digits engine.DigitSet
	for _, c := range cage.Cells {
		digits = digits.With(solution[c])
	}
	return digits != 0 && digits.Len() == len(cage.Cells) && digits.Len() <= min(largestCage, size-1)
}

// levelOfCaged tells whether a puzzle is below, at or above the order's level. With several solutions it is above,
// since no technique then fills the grid.
func (o Order) levelOfCaged(ctx context.Context, p engine.Puzzle) engine.Level {
	b := logic.EmptyPosition(p.Shape())
	fills := func(techniques engine.Level) bool {
		for again := true; again && ctx.Err() == nil; again = b.Sweep(techniques) {
			b.Settle(techniques)
		}
		return b.Solved()
	}
	switch {
	case fills(o.Level - 1):
		return o.Level - 1
	case o.Level == engine.Extreme && !isUnique(ctx, p), !fills(o.Level): // the search refutes sooner than chains
		return o.Level + 1
	}
	return o.levelOf(ctx, p)
}

func isUnique(ctx context.Context, p engine.Puzzle) bool {
	unique, _ := p.Unique(ctx)
	return unique
}

package generator

import (
	"context"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/rules"
)

// cageChanges is how many are drawn for one grid. Most of them break a cage, and cost next to nothing.
// The count starts again at a layout that is nearly right, up to mostCageChanges in all.
const cageChanges, mostCageChanges = 400, 4000

// steerCages makes a killer without givens that is too hard to come about by chance. It joins cages while the puzzle
// is too easy, and else splits them or moves cells between them.
func (o Order) steerCages(ctx context.Context, full engine.Puzzle, seed engine.Seed) (_ engine.Puzzle, hasLevel bool) {
	l, rng := layoutOf(full), seed.Next().Rand()
	now, tried := o.judgeCages(ctx, l), []cageLayout{l}
	for change, last := 0, cageChanges; change < last && now != ambiguous && now != justRight && ctx.Err() == nil; change++ {
		changed, ok := l.changed(rng, now == tooEasy)
		wasTried := func(other cageLayout) bool { return slices.Equal(other.cageOf, changed.cageOf) }
		if !ok || slices.ContainsFunc(tried, wasTried) {
			continue
		}
		tried = append(tried, changed)
		then := o.judgeCages(ctx, changed)
		if then.mayFollow(now) {
			l, now = changed, then
		}
		if then == nearlyRight {
			last = min(change+cageChanges, mostCageChanges)
		}
	}
	if now != justRight {
		return engine.Puzzle{}, false
	}
	p := l.puzzle()
	return p, o.hasLevel(ctx, p)
}

// changed draws two neighbours. It joins their cages for a harder layout, and else puts one in the other's cage, or
// the two in a new one. It reports false if that makes no proper cages.
func (l cageLayout) changed(rng *rand.Rand, harder bool) (_ cageLayout, ok bool) {
	a := engine.Cell(rng.IntN(l.shape.Area()))
	around := l.shape.Neighbours(a)
	b := around[rng.IntN(len(around))]
	own, other := l.cellsWith(a), l.cellsWith(b)
	switch areApart := l.cageOf[a] != l.cageOf[b]; {
	case harder && areApart:
		return l.joined(a, b)
	case harder:
		return l, false
	case areApart:
		l, ok = l.withCage(append(other, a))
	default:
		l, ok = l.withCage([]engine.Cell{a, b})
	}
	isBroken := func(c engine.Cell) bool { return !l.isJoinedUp(l.cellsWith(c)) }
	return l, ok && !slices.ContainsFunc(own, isBroken)
}

// puzzle returns the killer without givens. Its rules cannot be refused, since they all suit one solution.
func (l cageLayout) puzzle() engine.Puzzle {
	shape, _ := l.shape.WithRules(append(l.rules(), engine.Rule{Kind: rules.DistinctCages})...)
	p, _ := engine.NewPuzzle(shape, make(engine.Grid, shape.Area()))
	return p
}

// judgeCages makes the quickest tests first.
func (o Order) judgeCages(ctx context.Context, l cageLayout) verdict {
	if l.allowsSwap() {
		return ambiguous
	}
	shape := l.puzzle().Shape()
	b := logic.EmptyPosition(shape)
	if solves(ctx, b, engine.Hard) {
		return tooEasy
	}
	// A killer that gets stuck only near its end nearly always has several solutions.
	if 3*openCells(b) < shape.Area() {
		return ambiguous
	}
	if unique, _ := isUnique(ctx, shape, b); !unique {
		return ambiguous
	}
	if o.Level == engine.Extreme && solves(ctx, b, engine.Expert) {
		return tooEasy
	}
	return o.judgeStuck(ctx, b)
}

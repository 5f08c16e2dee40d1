package logic

import (
	"context"
	"math"

	"tvsudoku/engine"
	"tvsudoku/engine/internal/generator"
	"tvsudoku/internal/variants"
)

// A family finds the steps of a few like techniques.
type family struct {
	lowest Rating
	find   func(*board)
}

// families lists them by the lowest rating that each can give.
var families = []family{
	{10, hiddenSingles},
	{ruleSingleRating, ruleSingles},
	{17, lockedCandidates},
	{20, hiddenSets(2, rated{HiddenPair, 34}, rated{DirectHiddenPair, 20})},
	{23, nakedSingles},
	{ruleRating, ruleStrikes},
	{25, hiddenSets(3, rated{HiddenTriple, 40}, rated{DirectHiddenTriple, 25})},
	{ruleClaimingRating, ruleClaims},
	{30, nakedSets(2, rated{NakedPair, 30})},
	{32, fish(2, Row, rated{XWing, 32})},
	{32, fish(2, Column, rated{XWing, 32})},
	{36, nakedSets(3, rated{NakedTriple, 36})},
	{38, fish(3, Row, rated{Swordfish, 38})},
	{38, fish(3, Column, rated{Swordfish, 38})},
	{40, strongLinks(2)},
	{42, wings(2)},
	{45, ifUnique(uniqueLoops)},
	{50, nakedSets(4, rated{NakedQuad, 50})},
	{52, fish(4, Row, rated{Jellyfish, 52})},
	{52, fish(4, Column, rated{Jellyfish, 52})},
	{54, hiddenSets(4, rated{HiddenQuad, 54}, rated{})},
	{54, strongLinks(3)},
	{55, wWings},
	{55, wings(3)},
	{56, ifUnique(bug)},
	{65, chains(chainKind{technique: XChain, loopRating: 65, rating: 66, strongInHouse: true})},
	{65, chains(chainKind{technique: XYChain, loopRating: 65, rating: 66, inCell: true})},
	{70, chains(chainKind{AlternatingChain, 70, 70, true, true, true})},
	{75, forcingChains(true, 75)},
	{80, forcingChains(false, 80)},
}

func ifUnique(find func(*board)) func(*board) {
	return func(b *board) {
		if b.unique {
			find(b)
		}
	}
}

// A position is on the way to a solution: a board, or a mosaic of them.
type position interface {
	generator.Board
	solved() bool
	openAt(engine.Cell) engine.DigitSet
	easiest(limit Rating) (Step, bool)
	next(ctx context.Context, solution engine.Grid) Step
	apply(Step)
}

func positionOf(shape *engine.Shape, grid engine.Grid) position {
	if shape.Area() > setLimit {
		return newMosaic(shape, grid)
	}
	return newBoard(shape, grid)
}

// easiest returns the step with the lowest rating, if there is one up to a limit.
func (b *board) easiest(limit Rating) (best Step, ok bool) {
	b.search(limit, func(s Step) {
		best, ok = s, true
		b.bound = s.Rating
	})
	return best, ok
}

// search passes on the steps that the families find up to a limit.
func (b *board) search(limit Rating, found func(Step)) {
	b.bound = min(limit, math.MaxInt32-1) + 1
	b.found = func(s Step) {
		b.finds++
		if s.Rating < b.bound {
			found(s)
		}
	}
	b.last = len(families)
	for i, family := range families {
		if family.lowest < b.bound && i <= b.last {
			b.family = i
			family.find(b)
		}
	}
}

func (b *board) next(_ context.Context, solution engine.Grid) Step {
	if s, ok := b.easiest(levelTops[Any]); ok {
		return b.withRules(s)
	}
	return b.trial(solution)
}

// Explain returns the steps that solve a puzzle. It has Puzzle.Solve's errors,
// since some techniques rely on there being one solution.
func Explain(ctx context.Context, p engine.Puzzle) ([]Step, error) {
	solution, err := p.Solve(ctx)
	var steps []Step
	for b := positionOf(p.Shape(), p.Givens()); err == nil && !b.solved(); err = ctx.Err() {
		steps = append(steps, b.next(ctx, solution))
		b.apply(steps[len(steps)-1])
	}
	if err != nil {
		return nil, err
	}
	return steps, nil
}

// Hardest returns the step that gives a solution its rating. With no step, it
// is the easiest that there could be.
func Hardest(steps []Step) Step {
	hardest := Step{Technique: LastCell, Rating: 10}
	for _, s := range steps {
		if s.Rating > hardest.Rating {
			hardest = s
		}
	}
	return hardest
}

// LevelOf returns a puzzle's level, much more quickly than Explain. It has
// Puzzle.Solve's errors, and with them returns Any.
func LevelOf(ctx context.Context, p engine.Puzzle) (Level, error) {
	if _, err := p.Solve(ctx); err != nil {
		return Any, err
	}
	return levelUpTo(ctx, p, Expert), ctx.Err()
}

// levelUpTo returns the level of a puzzle with one solution, or the next one if
// it is above the highest. It returns Any if the context ends.
func levelUpTo(ctx context.Context, p engine.Puzzle, highest Level) Level {
	level := Easy
	for b := positionOf(p.Shape(), p.Givens()); ctx.Err() == nil; {
		b.Settle(variants.Level(level))
		if b.solved() {
			return level
		}
		s, ok := b.easiest(levelTops[highest])
		if !ok {
			return highest + 1
		}
		level = max(level, s.Rating.Level())
		b.apply(s)
	}
	return Any
}

// settle takes a level's commonest steps without writing them down.
func (b *board) settle(level Level) {
	b.placeSingles(level > Easy)
	for level > Easy && b.narrowAll(levelTops[level]) {
		b.placeSingles(true)
	}
}

func (b *board) placeSingles(nakedToo bool) {
	for before := (cellSet{}); before != b.unsolved; {
		before = b.unsolved
		for _, h := range b.houses {
			for singles := b.singlesIn(h); singles != 0; singles = b.singlesIn(h) {
				d := singles.Lowest()
				b.place(Candidate{b.where[d].and(h.set).first(), d})
			}
		}
		cells := b.unsolved
		if !nakedToo {
			cells = cells.and(b.dictated)
		}
		for c := range cells.all() {
			if b.open[c].Len() == 1 {
				b.place(Candidate{c, b.open[c].Lowest()})
			}
		}
	}
}

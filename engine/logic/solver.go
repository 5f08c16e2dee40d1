package logic

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
)

// A position is on the way to a solution: a board, or a mosaic of them.
type position interface {
	generator.Board
	solved() bool
	openAt(engine.Cell) engine.DigitSet
	easiest(limit Rating) (Step, bool)
	// everyStep passes on the steps of every technique up to a limit.
	everyStep(limit Rating, found func(Step))
	next(ctx context.Context, solution engine.Grid) Step
	apply(Step)
	// use says which families look at it from now on.
	use(role)
}

func positionOf(shape *engine.Shape, grid engine.Grid) position {
	if shape.Area() > setLimit {
		return newMosaic(shape, grid)
	}
	return newBoard(shape, grid)
}

func (b *board) next(ctx context.Context, solution engine.Grid) Step {
	if s, ok := b.easiest(levelTops[engine.Any]); ok {
		return b.withRules(b.substitute(s))
	}
	for _, r := range forcingKinds {
		if s, ok := b.shortestChain(ctx, r); ok {
			return s
		}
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
func LevelOf(ctx context.Context, p engine.Puzzle) (engine.Level, error) {
	if _, err := p.Solve(ctx); err != nil {
		return engine.Any, err
	}
	return levelOf(ctx, p), ctx.Err()
}

func levelOf(ctx context.Context, p engine.Puzzle) engine.Level {
	return levelUpTo(ctx, positionOf(p.Shape(), p.Givens()), engine.Expert)
}

// levelUpTo returns the level of a position with one solution, or the next one if
// it is above the highest. It returns Any if the context ends.
func levelUpTo(ctx context.Context, b position, highest engine.Level) engine.Level {
	level := engine.Easy
	for ctx.Err() == nil {
		b.Settle(level)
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
	return engine.Any
}

// settle takes a level's commonest steps without writing them down.
func (b *board) settle(level engine.Level) {
	b.placeSingles(level > engine.Easy)
	for level > engine.Easy && b.narrowAll(levelTops[level]) {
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
			cells = cells.and(b.fixedByRule)
		}
		for c := range cells.all() {
			if b.open[c].Len() == 1 {
				b.place(Candidate{c, b.open[c].Lowest()})
			}
		}
	}
}

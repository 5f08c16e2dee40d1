package generator

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/worklimit"
)

// Few puzzles lie between those that the next lower level solves and those that are too hard. The searches here and in
// cages.go therefore stay at that border, where they are commonest.

// A verdict is how a puzzle compares with an order.
type verdict int

const (
	ambiguous verdict = iota // it has several solutions, or is slow to prove that it has one
	tooEasy
	tooHard
	nearlyRight // too hard, but the level has a step where the lower ones are stuck
	justRight
)

// mayFollow keeps a search among the puzzles that are nearly right, once it has met one. Their neighbours are
// several times as often right.
func (v verdict) mayFollow(before verdict) bool {
	return v != ambiguous && (v >= nearlyRight || before < nearlyRight)
}

// judgeStuck goes on from a position in which the lower levels are stuck.
func (o Order) judgeStuck(ctx context.Context, b logic.Position) verdict {
	if ctx.Err() != nil {
		return tooHard
	}
	moved := advance(b, o.Level)
	if !moved {
		return tooHard
	}
	if !solves(ctx, b, o.Level) {
		return nearlyRight
	}
	return justRight
}

// searchLimit keeps a search for a second solution about as quick as trying the techniques.
const searchLimit worklimit.Limit = 1

// isUnique reports whether a position has one solution. Where that is slow to tell, it reports false and an error.
func isUnique(ctx context.Context, shape *engine.Shape, b logic.Position) (bool, error) {
	p, _ := engine.NewPuzzle(shape, b.Grid()) // part of a solution cannot clash
	return p.Unique(worklimit.With(ctx, searchLimit))
}

// advance takes one or more steps of a level, and reports whether there were any.
func advance(b logic.Position, level engine.Level) (moved bool) {
	swept := b.Sweep(level)
	if swept {
		return true
	}
	return b.SweepClues(level)
}

// solves takes a level's steps, and reports whether they fill the board. It stops at the numbers of any group that is
// known to be enough for that.
func solves(ctx context.Context, b logic.Position, level engine.Level, enough ...group) bool {
	isFilled := func(g group) bool { return !isOpen(b, g) }
	for moved := true; moved && ctx.Err() == nil; moved = advance(b, level) {
		b.Settle(level)
		if b.Solved() || slices.ContainsFunc(enough, isFilled) {
			return true
		}
	}
	return false
}

// easings is how often steer tries to ease one puzzle, and mostAdded how many groups it adds each time. More of those
// would reach the level more often, but leave the puzzle with more givens.
const easings, mostAdded = 3, 3

// steer makes a puzzle too hard, and then eases it to the order's level.
func (c *givensChooser) steer(ctx context.Context, givens []group) (_ engine.Puzzle, hasLevel bool) {
	givens = c.tooFew(ctx, givens)
	stuck := c.copyOf(c.empty)
	c.give(stuck, givens...)
	if solves(ctx, stuck, c.Level-1) {
		return engine.Puzzle{}, false
	}
	first := c.judgeStuck(ctx, stuck.Clone())
	for range easings {
		added, ok := c.ease(ctx, stuck.Clone(), first)
		if ok {
			p := c.puzzleOf(c.withoutNeedless(slices.Concat(givens, added), c.byLevel(ctx)))
			return p, c.hasLevel(ctx, p)
		}
	}
	return engine.Puzzle{}, false
}

// tooFew takes back givens while there is one solution, and until that gets slow to tell.
func (c *givensChooser) tooFew(ctx context.Context, givens []group) []group {
	givens = c.withoutNeedless(givens, bySettling)
	var slow error
	return c.withoutNeedless(givens, func(b logic.Position, _ group) (unique bool) {
		if slow == nil {
			unique, slow = isUnique(ctx, c.shape, b)
		}
		return unique
	})
}

// ease adds givens that leave the next lower level stuck, until the order's level solves the position.
func (c *givensChooser) ease(ctx context.Context, stuck logic.Position, now verdict) (added []group, ok bool) {
	trial, further := stuck.Clone(), stuck.Clone()
	var tooStrong []group // with any of these, the lower level solves it
	for _, i := range c.rng.Perm(len(c.groups)) {
		g := c.groups[i]
		if now == justRight || !isOpen(stuck, g) || ctx.Err() != nil {
			continue
		}
		trial.CopyFrom(stuck)
		c.give(trial, g)
		if solves(ctx, trial, c.Level-1, tooStrong...) {
			tooStrong = append(tooStrong, g)
			continue
		}
		further.CopyFrom(trial)
		then := c.judgeStuck(ctx, further)
		if then == justRight || then.mayFollow(now) && len(added)+1 < mostAdded {
			added, now = append(added, g), then
			stuck.CopyFrom(trial)
		}
	}
	return added, now == justRight
}

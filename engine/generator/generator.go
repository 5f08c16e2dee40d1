// Package generator makes puzzles of a kind and a level. What a level is, it
// leaves to a Solver.
package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
)

// A Solver solves as people do.
type Solver interface {
	// LevelUpTo returns the level of a puzzle with one solution, or the next one if
	// it is above the highest.
	LevelUpTo(ctx context.Context, p engine.Puzzle, highest engine.Level) engine.Level
	// EmptyBoard returns one that makes no use of there being a single solution.
	EmptyBoard(*engine.Shape) Board
}

// A Board is a position on the way to a solution.
type Board interface {
	Clone() Board
	// CopyFrom makes it like another of the same Solver's.
	CopyFrom(Board)
	Grid() engine.Grid // its own, which follows Place
	Place(engine.Cell, engine.Digit)
	// Settle takes a level's commonest steps, as far as they go.
	Settle(engine.Level)
	// Step takes the easiest one up to a level, if there is any.
	Step(engine.Level) bool
	// Sweep takes all those of the first technique that has any. It is quicker, but may end elsewhere in rare cases.
	Sweep(engine.Level) bool
}

// An Order is a logic.Order that has been checked.
type Order struct {
	Solver
	Kind      variants.Kind
	Level     engine.Level
	Givens    int // 0 is any count, and less is none
	Symmetric bool
	Layouts   []*engine.Shape
}

// ErrGivens comes with the puzzle of the level that got nearest to the count.
var ErrGivens = errors.New("the level and the count of givens do not go together")

// Generate makes a puzzle with exactly one solution.
func (o Order) Generate(ctx context.Context, seed engine.Seed) (engine.Puzzle, error) {
	if o.Kind == variants.ClassicKind {
		return o.grade(ctx, seed)
	}
	if e, _ := variants.Named(o.Kind.Variant); o.Givens < 0 && o.Level > engine.Hard && e.IsBareAt(o.Level) {
		return o.mergeCages(ctx, seed)
	}
	return o.carve(ctx, seed)
}

// firstAttempt keeps a puzzle's attempts off the seeds of the puzzles that follow it.
func (o Order) firstAttempt(seed engine.Seed) engine.Seed {
	return seed.Next() + engine.Seed(max(o.Level, 1))
}

func (o Order) missedGivens(nearest engine.Puzzle) error {
	wanted := fmt.Sprint(max(0, o.Givens))
	if o.Level != engine.Any {
		wanted += " at the level " + o.Level.String()
	}
	return fmt.Errorf("%w: found none with %s; the nearest has %d", ErrGivens, wanted, nearest.GivensCount())
}

func (o Order) hasLevel(ctx context.Context, p engine.Puzzle) bool {
	return o.LevelUpTo(ctx, p, min(o.Level, engine.Expert)) == o.Level
}

func shuffled(count int, seed engine.Seed) []int {
	return rand.New(rand.NewPCG(uint64(seed), 0)).Perm(count)
}

// fillUp adds givens that keep the level, until there are enough or none does.
func (o Order) fillUp(ctx context.Context, p engine.Puzzle, seed engine.Seed) (engine.Puzzle, error) {
	solution, err := p.Solve(ctx)
	for _, c := range shuffled(len(solution), seed) {
		givens, twin := p.Givens(), c
		if o.Symmetric {
			twin = len(givens) - 1 - c
		}
		missing := o.Givens - p.GivensCount()
		unfit := twin < c || twin == c && missing%2 == 0 || twin > c && missing < 2
		if err != nil || missing == 0 || givens[c] != engine.Empty || o.Symmetric && unfit {
			continue
		}
		givens[c], givens[twin] = solution[c], solution[twin]
		more, _ := engine.NewPuzzle(p.Shape(), givens) // part of a solution cannot clash
		if o.Level <= engine.Easy || o.hasLevel(ctx, more) {
			p = more
		}
	}
	return p, cmp.Or(err, ctx.Err())
}

package course

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/phrase"
)

const (
	// attempts bounds the puzzles that are tried for one exercise. Mostly the first serves.
	attempts = 50
	// sparseGivens speeds the search up: with a count of givens, the technique need not be the puzzle's hardest.
	sparseGivens = 27
	// maxSinglesSkipped is how many positions may be passed over, or the answer would mostly lie in the first rows.
	maxSinglesSkipped = 12
	// slowRating is where steps begin to take long on a slow box.
	slowRating logic.Rating = 75
)

var errNoExercise = phrase.New("no position was found this time")

// An Exercise is a position in which a lesson's idea can be used.
type Exercise struct {
	*Lesson
	// Game has all candidates as notes, if one is to be struck out.
	Game engine.Game
	// Answers are all uses of the idea, the one to show first. For the rules, there is a house with two like cells.
	Answers  []logic.Step
	Solution engine.Grid
}

// Exercise makes an exercise, the same for the same seed.
func (l *Lesson) Exercise(ctx context.Context, seed engine.Seed) (Exercise, error) {
	order := l.order()
	for range attempts {
		puzzle, err := generator.Generate(ctx, order, seed)
		if err != nil {
			return Exercise{}, err
		}
		e, err := l.exerciseIn(ctx, puzzle, order.Technique, seed)
		if err != nil || e.Answers != nil {
			return e, err
		}
		seed = seed.Next()
	}
	return Exercise{}, errNoExercise
}

func (l *Lesson) order() generator.Order {
	order := generator.Order{Kind: l.kind, Symmetric: true}
	if l.Task != Point {
		order.Technique = cmp.Or(l.foundWith, l.teaches[0])
	}
	if l.Task == Strike && l.kind != smallKiller {
		order.Givens = sparseGivens
	}
	return order
}

// Example returns the exercise that the lesson works through, which is always the same.
func (l *Lesson) Example(ctx context.Context) (Exercise, error) {
	if made := l.example.Load(); made != nil {
		return *made, nil
	}
	for seed := engine.Seed(1); ; seed++ {
		e, err := l.Exercise(ctx, seed)
		if err != nil {
			return e, err
		}
		if l.isTypical == nil || l.isTypical(e.Answers[0]) || seed == attempts {
			l.example.Store(&e)
			return e, nil
		}
	}
}

// exerciseIn takes an early position of a puzzle's path that needs a technique and suits the lesson, if there is any.
func (l *Lesson) exerciseIn(
	ctx context.Context, p engine.Puzzle, needed logic.Technique, seed engine.Seed,
) (e Exercise, err error) {
	e = Exercise{Lesson: l, Game: engine.NewGame(p)}
	e.Solution, err = p.Solve(ctx)
	if err != nil {
		return e, err
	}
	if l.Task == Point {
		return e.withClash(seed), nil
	}
	if l.Task == Strike {
		e.Game = withCandidates(e.Game)
	}
	wanted := 1
	if l.Task == Place {
		wanted += int(seed % maxSinglesSkipped)
	}
	err = followPath(ctx, e.Game, func(game engine.Game, step logic.Step) bool {
		if step.Technique != needed && step.Technique != l.teaches[0] {
			return step.Rating <= slowRating
		}
		if uses := l.usesIn(game); uses != nil {
			e.Game, e.Answers = game, uses
			wanted--
		}
		return wanted > 0
	})
	return e, err
}

// usesIn returns the uses of all that the lesson teaches, the simplest first, or nil if its main technique has none.
func (l *Lesson) usesIn(game engine.Game) []logic.Step {
	uses := logic.Find(game, l.teaches[0])
	if len(uses) == 0 {
		return nil
	}
	slices.SortStableFunc(uses, func(a, b logic.Step) int {
		return slices.Compare(complexity(a), complexity(b))
	})
	for _, t := range l.teaches[1:] {
		uses = append(uses, logic.Find(game, t)...)
	}
	return uses
}

func complexity(s logic.Step) []int {
	return []int{len(s.Place), len(s.Proof), int(s.Rating), len(s.Keys)}
}

func (e Exercise) shape() *engine.Shape { return e.Game.Puzzle().Shape() }

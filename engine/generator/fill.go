package generator

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
	"tvsudoku/internal/phrase"
)

// Fill returns a random puzzle of the kind in which every cell is a given. A
// jigsaw takes one of the layouts that have its size, or else a random one.
func Fill(ctx context.Context, k variants.Kind, seed engine.Seed, layouts []*engine.Shape) (engine.Puzzle, error) {
	e, ok := variants.Named(k.Variant)
	if !ok {
		return engine.Puzzle{}, fmt.Errorf("there is no variant %q to generate", k.Variant)
	}
	var boardRules []engine.Rule
	for _, kind := range e.Rules {
		if kind.Groups != nil {
			boardRules = append(boardRules, engine.Rule{Kind: kind})
		}
	}
	shape, err := engine.NewLayout(k.Size, e.Corners(k.Size), nil)
	if err != nil {
		return engine.Puzzle{}, err
	}
	// A rule that constrains no cells until there are clues is left out, as the plain shape is cached.
	if slices.ContainsFunc(boardRules, func(r engine.Rule) bool { return len(r.Kind.Groups(shape)) > 0 }) {
		shape, err = shape.WithRules(boardRules...)
		if err != nil {
			return engine.Puzzle{}, err
		}
	}
	choices := slices.DeleteFunc(slices.Clone(layouts), func(s *engine.Shape) bool { return !e.Jigsaw || s.Size() != k.Size })
	rng := seed.Rand()
	var p engine.Puzzle
	switch {
	case len(choices) > 0:
		p, err = randomSolution(ctx, choices, rng)
	case e.Jigsaw:
		p, err = filledJigsaw(ctx, shape, rng)
	default:
		p, err = randomSolution(ctx, []*engine.Shape{shape}, rng)
	}
	if err != nil {
		return p, err
	}
	return withClues(p, e.Rules, boardRules, rng)
}

func filledJigsaw(ctx context.Context, boxed *engine.Shape, rng *rand.Rand) (engine.Puzzle, error) {
	for {
		p, err := randomSolution(ctx, []*engine.Shape{boxed}, rng)
		if err == nil {
			p, err = randomJigsaw(p, rng)
		}
		if err != nil || p.Shape().Jigsaw() { // a few small grids allow no other regions than the boxes
			return p, err
		}
	}
}

// withClues adds the rules that some kinds make for a full grid.
func withClues(p engine.Puzzle, kinds []*engine.RuleKind, boardRules []engine.Rule, rng *rand.Rand) (engine.Puzzle, error) {
	var clues []engine.Rule
	for _, kind := range kinds {
		if kind.Clues != nil {
			for _, r := range kind.Clues(p.Shape(), p.Givens(), rng) {
				r.Kind = cmp.Or(r.Kind, kind)
				clues = append(clues, r)
			}
		}
	}
	if clues == nil {
		return p, nil
	}
	shape, err := p.Shape().WithRules(append(boardRules, clues...)...)
	if err != nil {
		return p, err
	}
	return engine.NewPuzzle(shape, p.Givens())
}

// randomSolution starts again after a few failures, since a random search
// either succeeds at once or takes very long.
func randomSolution(ctx context.Context, shapes []*engine.Shape, rng *rand.Rand) (engine.Puzzle, error) {
	const attempts = 300
	for attempt := range attempts {
		shape := shapes[rng.IntN(len(shapes))]
		if err := ctx.Err(); err != nil {
			return engine.Puzzle{}, err
		}
		deadEnds := shape.Area() * (2 + attempt/10)
		grid := shape.RandomSolution(make(engine.Grid, shape.Area()), rng, deadEnds)
		if grid != nil {
			return engine.NewPuzzle(shape, grid)
		}
	}
	if !shapes[0].Jigsaw() {
		return engine.Puzzle{}, phrase.New("found no way to fill a grid under these rules")
	}
	return engine.Puzzle{}, phrase.New("found no way to fill a jigsaw layout of size %d", shapes[0].Size())
}

package engine

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine/phrase"
	"tvsudoku/engine/solver/classic"
	"tvsudoku/engine/variants"
)

// A Variant is a family of puzzles, by its name in scripts.
type Variant string

// The variants. All but Mixed can be generated.
const (
	Standard    Variant = "classic"
	Diagonal    Variant = "diagonal"
	Jigsaw      Variant = "jigsaw"
	Killer      Variant = "killer"
	OddEven     Variant = "odd-even"
	GreaterThan Variant = "greater-than"
	Mixed       Variant = "mixed"
)

// Variants returns those that can be generated. So can many pairs of them, named as "thermo+anti-knight".
func Variants() (all []Variant) {
	for _, e := range variants.All {
		all = append(all, Variant(e.Name))
	}
	return all
}

// RuleKinds returns those that a generated puzzle has.
func (v Variant) RuleKinds() (kinds []RuleKind) {
	e, _ := variants.Named(v)
	for _, kind := range e.Rules {
		kinds = append(kinds, RuleKind(kind))
	}
	return kinds
}

// A Kind is a size and a variant.
type Kind struct {
	Size    int
	Variant Variant
}

// Kind returns the shape's size, and the variant, or else the pair of them, that has all of its rules.
func (s *Shape) Kind() Kind {
	kinds := slices.DeleteFunc(s.RuleKinds(), func(k RuleKind) bool { return definitions[k].drawing })
	jigsaw := s.Jigsaw()
	for _, e := range variants.WithPairs() {
		lacks := func(k RuleKind) bool { return !slices.Contains(e.Rules, string(k)) }
		if e.Jigsaw == jigsaw && !slices.ContainsFunc(kinds, lacks) && slices.Equal(s.grids, gridsOf(e, s.size)) {
			return Kind{s.size, Variant(e.Name)}
		}
	}
	return Kind{s.size, Mixed}
}

func gridsOf(e variants.Entry, size int) (corners []Place) {
	if e.Grids == nil {
		return oneGrid
	}
	for _, corner := range e.Grids(size) {
		corners = append(corners, Place(corner))
	}
	return corners
}

// Fill returns a random puzzle of the kind in which every cell is a given. A
// jigsaw takes one of the layouts that have its size, or else a random one.
func (k Kind) Fill(ctx context.Context, seed Seed, layouts []*Shape) (Puzzle, error) {
	e, ok := variants.Named(k.Variant)
	if !ok {
		return Puzzle{}, fmt.Errorf("there is no variant %q to generate", k.Variant)
	}
	var standing []Rule
	for _, kind := range k.Variant.RuleKinds() {
		if definitions[kind].binds != nil {
			standing = append(standing, Rule{Kind: kind})
		}
	}
	shape, err := NewLayout(k.Size, gridsOf(e, k.Size), nil)
	if err != nil {
		return Puzzle{}, err
	}
	// A rule that binds nothing before there are clues leaves the plain shape, which fills fastest.
	if slices.ContainsFunc(standing, func(r Rule) bool { return len(definitions[r.Kind].binds(shape)) > 0 }) {
		slices.SortFunc(standing, compareRules)
		shape = shape.ruled(standing)
	}
	choices := slices.DeleteFunc(slices.Clone(layouts), func(s *Shape) bool { return !e.Jigsaw || s.size != k.Size })
	rng := seed.rng()
	var p Puzzle
	switch {
	case len(choices) > 0:
		p, err = randomSolution(ctx, choices, rng)
	case e.Jigsaw:
		p, err = filledJigsaw(ctx, shape, rng)
	default:
		p, err = randomSolution(ctx, []*Shape{shape}, rng)
	}
	if err != nil {
		return p, err
	}
	return withClues(p, k.Variant.RuleKinds(), standing, rng)
}

func filledJigsaw(ctx context.Context, boxed *Shape, rng *rand.Rand) (Puzzle, error) {
	for {
		p, err := randomSolution(ctx, []*Shape{boxed}, rng)
		if err == nil {
			p, err = randomJigsaw(ctx, p, rng)
		}
		if err != nil || p.shape.Jigsaw() { // a few small grids allow no other regions than the boxes
			return p, err
		}
	}
}

// withClues adds the rules that some kinds make for a full grid.
func withClues(p Puzzle, kinds []RuleKind, standing []Rule, rng *rand.Rand) (_ Puzzle, err error) {
	var clues []Rule
	for _, kind := range kinds {
		if d := definitions[kind]; d.clues != nil {
			for _, r := range d.clues(p.shape, p.givens, rng) {
				r.Kind = cmp.Or(r.Kind, kind)
				clues = append(clues, r)
			}
		}
	}
	if clues != nil {
		p.shape, err = NewLayout(p.shape.size, p.shape.grids, p.shape.region, append(standing, clues...)...)
	}
	return p, err
}

// randomSolution starts again after a few failures, since a random search
// either succeeds at once or takes very long.
func randomSolution(ctx context.Context, shapes []*Shape, rng *rand.Rand) (Puzzle, error) {
	const attempts = 300
	for attempt := range attempts {
		shape := shapes[rng.IntN(len(shapes))]
		if shape == Classic() {
			grid, err := classic.Generate(ctx, rng, classic.Cells, false)
			return Puzzle{shape, fromClassic(&grid)}, err
		}
		guesses := shape.Area() * (2 + attempt/10)
		grid, err := newFiller(ctx, shape, rng, guesses).fill(make(Grid, shape.Area()))
		if err != nil || len(grid) > 0 {
			return Puzzle{shape, grid}, err
		}
	}
	if !shapes[0].Jigsaw() {
		return Puzzle{}, phrase.New("found no way to fill a grid under these rules")
	}
	return Puzzle{}, phrase.New("found no way to fill a jigsaw layout of size %d", shapes[0].size)
}

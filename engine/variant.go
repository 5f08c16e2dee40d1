package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine/internal/classic"
	"tvsudoku/engine/phrase"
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

// A family says how a variant's puzzles come about.
type family struct {
	Variant
	kinds  []RuleKind // those that bind the whole board hold from the start
	jigsaw bool
	// clues returns rules that a solution meets.
	clues func(s *Shape, solution Grid, rng *rand.Rand) []Rule
}

var families = []family{
	{Variant: Standard},
	{Variant: Diagonal, kinds: []RuleKind{FallingDiagonal, RisingDiagonal}},
	{Variant: Jigsaw, jigsaw: true},
	{Variant: Killer, kinds: []RuleKind{Sum, DistinctCages}, clues: randomCages},
	{Variant: OddEven, kinds: []RuleKind{Odd, Even}, clues: randomParities},
	{Variant: GreaterThan, kinds: []RuleKind{Less}, clues: signsWithinRegions},
}

// Variants returns those that can be generated.
func Variants() (all []Variant) {
	for _, f := range families {
		all = append(all, f.Variant)
	}
	return all
}

func (v Variant) family() (f family, ok bool) {
	if i := slices.Index(Variants(), v); i >= 0 {
		return families[i], true
	}
	return f, false
}

// RuleKinds returns those that a generated puzzle has.
func (v Variant) RuleKinds() []RuleKind {
	f, _ := v.family()
	return slices.Clone(f.kinds)
}

// A Kind is a size and a variant.
type Kind struct {
	Size    int
	Variant Variant
}

// Kind returns the shape's size, and the variant that has all of its rules.
func (s *Shape) Kind() Kind {
	kinds, jigsaw := s.RuleKinds(), s.Jigsaw()
	for _, f := range families {
		if f.jigsaw == jigsaw && !slices.ContainsFunc(kinds, func(k RuleKind) bool { return !slices.Contains(f.kinds, k) }) {
			return Kind{s.size, f.Variant}
		}
	}
	return Kind{s.size, Mixed}
}

// Fill returns a random puzzle of the kind in which every cell is a given. A
// jigsaw takes one of the layouts that have its size, or else a random one.
func (k Kind) Fill(ctx context.Context, seed Seed, layouts []*Shape) (Puzzle, error) {
	f, ok := k.Variant.family()
	if !ok {
		return Puzzle{}, fmt.Errorf("there is no variant %q to generate", k.Variant)
	}
	var rules []Rule
	for _, kind := range f.kinds {
		if definitions[kind].binds != nil {
			rules = append(rules, Rule{Kind: kind})
		}
	}
	shape, err := NewShape(k.Size, nil)
	if err != nil {
		return Puzzle{}, err
	}
	choices := slices.DeleteFunc(slices.Clone(layouts), func(s *Shape) bool { return !f.jigsaw || s.size != k.Size })
	stirred := f.jigsaw && len(choices) == 0
	if len(choices) == 0 {
		if choices = []*Shape{shape}; f.clues == nil && rules != nil {
			choices[0] = shape.ruled(rules)
		}
	}
	for rng := seed.rng(); ; {
		p, err := randomSolution(ctx, choices, rng)
		switch {
		case err != nil:
		case f.clues != nil:
			p.shape, err = NewShape(k.Size, nil, append(rules, f.clues(p.shape, p.givens, rng)...)...)
		case stirred:
			// A few small grids allow no other regions than the boxes.
			if p, err = randomJigsaw(ctx, p, rng); err == nil && !p.shape.Jigsaw() {
				continue
			}
		}
		return p, err
	}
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
		if grid, err := newSearch(ctx, shape).anySolution(make(Grid, shape.Area()), rng, shape.Area()*(2+attempt/10)); err != nil || len(grid) > 0 {
			return Puzzle{shape, grid}, err
		}
	}
	return Puzzle{}, phrase.New("found no way to fill a jigsaw layout of size %d", shapes[0].size)
}

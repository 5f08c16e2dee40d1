package play

import (
	"context"
	"runtime"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
	"tvsudoku/setup"
)

// An Order is the puzzle that the settings ask for, adjusted to what can be generated.
type Order struct {
	Kind   variants.Kind
	Recipe engine.Recipe
	Level  engine.Level
}

func OrderOf(s setup.Settings) Order {
	o := Order{Recipe: s.Recipe}
	o.Kind, o.Level = Feasible(s.Kind, s.Level)
	fewest, _ := o.Recipe.GivensRange()
	o.Recipe.Givens = max(o.Recipe.Givens, fewest)
	if o.Kind != variants.ClassicKind {
		o.Recipe.Givens = 0
	}
	return o
}

// SizesOf returns the sizes in which a variant can be generated.
func SizesOf(variant variants.Variant) []int {
	return slices.DeleteFunc(engine.Sizes(), func(size int) bool {
		return generator.Levels(variants.Kind{Size: size, Variant: variant}) == nil
	})
}

// Feasible returns the nearest kind and level that can be made.
func Feasible(kind variants.Kind, level engine.Level) (variants.Kind, engine.Level) {
	sizes := SizesOf(kind.Variant)
	at, _ := slices.BinarySearch(sizes, kind.Size)
	kind.Size = sizes[min(at, len(sizes)-1)]
	levels := generator.Levels(kind)
	at, _ = slices.BinarySearch(levels, level)
	return kind, levels[min(at, len(levels)-1)]
}

func (o Order) make(ctx context.Context, files Files, seed engine.Seed) (engine.Puzzle, error) {
	whole := generator.Order{Kind: o.Kind, Givens: o.Recipe.Givens, Symmetric: o.Recipe.Symmetric, Level: o.Level}
	whole.Cores = runtime.GOMAXPROCS(0)
	if variants.IsJigsaw(o.Kind.Variant) {
		layouts, err := files.Household().Layouts()
		if err != nil {
			return engine.Puzzle{}, err
		}
		whole.Layouts = layouts
	}
	return generator.Generate(ctx, whole, seed)
}

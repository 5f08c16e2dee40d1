package logic_test

import (
	"reflect"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/variants"
)

func TestSkippingUnchangedScopesChangesNoStep(t *testing.T) {
	t.Parallel()
	for _, variant := range []variants.Variant{"classic", "jigsaw", "anti-knight", "killer"} {
		for seed := range engine.Seed(3) {
			order := generator.Order{Kind: variants.Kind{Size: 9, Variant: variant}, Level: engine.Expert}
			p, err := generator.Generate(t.Context(), order, seed)
			if err != nil {
				t.Fatal(err)
			}
			solution, _ := p.Solve(t.Context())
			steps, err := logic.Explain(t.Context(), p)
			if err != nil || len(steps) == 0 {
				t.Fatalf("%s, seed %d has no steps: %v", variant, seed, err)
			}
			forgetful := logic.NewPosition(p)
			for i, got := range steps {
				logic.ForgetScopes(forgetful)
				want := forgetful.Next(t.Context(), solution)
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("%s, seed %d: step %d is %v, want %v", variant, seed, i, got, want)
				}
				forgetful.Apply(want)
			}
		}
	}
}

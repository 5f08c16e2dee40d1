package logic

import (
	"reflect"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
)

func TestSkippingUnchangedScopesChangesNoStep(t *testing.T) {
	for _, variant := range []variants.Variant{"classic", "jigsaw", "anti-knight", "killer"} {
		for seed := range engine.Seed(3) {
			p, err := Generate(t.Context(), Order{Kind: variants.Kind{Size: 9, Variant: variant}, Level: engine.Expert}, seed)
			if err != nil {
				t.Fatal(err)
			}
			solution, _ := p.Solve(t.Context())
			steps, err := Explain(t.Context(), p)
			if err != nil || len(steps) == 0 {
				t.Fatalf("%s, seed %d has no steps: %v", variant, seed, err)
			}
			forgetful := newBoard(p.Shape(), p.Givens())
			for i, got := range steps {
				clear(forgetful.noFindsAt)
				want := forgetful.next(t.Context(), solution)
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("%s, seed %d: step %d is %v, want %v", variant, seed, i, got, want)
				}
				forgetful.apply(want)
			}
		}
	}
}

package locale_test

import (
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/locale"
)

func TestEveryTechniqueHasAName(t *testing.T) {
	for _, technique := range logic.Techniques() {
		if locale.StepName(logic.Step{Technique: technique}) == "" {
			t.Errorf("%s has none", technique)
		}
	}
}

func TestNoStepIsToldWithAGap(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under emulation")
	}
	told := map[logic.Technique]bool{}
	for seed := range engine.Seed(40) {
		p, _ := generator.Generate(t.Context(), generator.Order{Level: engine.Extreme}, seed)
		steps, err := logic.Explain(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range steps {
			told[s.Technique] = true
			for _, passage := range locale.Symbols("").Passages(p.Shape(), s) {
				for _, gap := range []string{"{", "%!", "  ", " ,", " ."} {
					if strings.Contains(passage.Text, gap) || passage.Text == "" {
						t.Fatalf("%s says %q", s.Technique, passage.Text)
					}
				}
			}
		}
	}
	if len(told) < 30 {
		t.Errorf("only %d techniques were told", len(told))
	}
}

package generator

import (
	"slices"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
)

// A shape that differed from its own saved form would make one game two on the shelf and in the list.
func TestAFilledShapeEqualsTheOneThatItsRulesMake(t *testing.T) {
	for _, e := range variants.WithPairs() {
		p, err := Fill(t.Context(), variants.Kind{Size: 9, Variant: e.Name}, 1, nil)
		if err != nil {
			t.Fatalf("%s: %v", e.Name, err)
		}
		s := p.Shape()
		rebuilt, err := s.WithRules(s.Rules()...)
		if err != nil || !slices.EqualFunc(rebuilt.Rules(), s.Rules(), engine.Rule.Equal) {
			t.Errorf("%s has its rules as %v: %v", e.Name, s.RuleKinds(), err)
		}
	}
}

package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Two digits differ by the value, or one is that many times the other.
var (
	Difference = valuedDot(engine.RuleKind{
		ID:          "difference",
		Name:        phrase.Textf("Difference"),
		Description: phrase.Textf("a figure between two numbers is their difference"),
		Look:        valueLook(engine.Sign, engine.NoFigure, ""),
		Narrow:      valuedPairNarrower(func(a, b, value int) bool { return max(a-b, b-a) == value }),
		Why: func(cells []string, r engine.Rule) phrase.Text {
			return phrase.Textf("the numbers in %s and %s differ by %d", cells[0], cells[1], r.Value)
		},
	})
	Ratio = valuedDot(engine.RuleKind{
		ID:          "ratio",
		Name:        phrase.Textf("Ratio"),
		Description: phrase.Textf("×3 between two numbers makes one three times the other, and so on"),
		Look:        valueLook(engine.Sign, engine.NoFigure, "×"),
		Narrow:      valuedPairNarrower(hasRatio),
		Why: func(cells []string, r engine.Rule) phrase.Text {
			return phrase.Textf("one of %s and %s is %d times the other", cells[0], cells[1], r.Value)
		},
	})
)

func valuedDot(kind engine.RuleKind) *engine.RuleKind {
	kind.MinCells, kind.MaxCells, kind.HasValue, kind.Anchor = 2, 2, true, engine.OnEdge
	return &kind
}

func hasRatio(a, b, times int) bool { return a == b*times || b == a*times }

package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// These are about one cell's digit, and about the sum of two.
var (
	Odd = &engine.RuleKind{
		ID:          "odd",
		Name:        phrase.Textf("Odd-even"),
		Description: phrase.Textf("a cell with a circle holds an odd number"),
		MinCells:    1,
		MaxCells:    1,
		Narrow:      digitsNarrower(oddDigits),
		Clues:       randomParities, // the even ones too
		Look:        fixedLook(engine.Shading, engine.Disc, ""),
		Why: func(cells []string, _ engine.Rule) phrase.Text {
			return phrase.Textf("the number in %s is odd", cells[0])
		},
	}
	Even = &engine.RuleKind{
		ID:          "even",
		Name:        phrase.Textf("Odd-even"),
		Description: phrase.Textf("a cell with a square holds an even number"),
		MinCells:    1,
		MaxCells:    1,
		Narrow:      digitsNarrower(^oddDigits),
		Look:        fixedLook(engine.Shading, engine.Square, ""),
		Why: func(cells []string, _ engine.Rule) phrase.Text {
			return phrase.Textf("the number in %s is even", cells[0])
		},
	}
	OddPair = &engine.RuleKind{
		ID:          "odd-pair",
		Name:        phrase.Textf("Odd-even"),
		Description: phrase.Textf("two numbers with an O between them have an odd sum"),
		MinCells:    2,
		MaxCells:    2,
		Anchor:      engine.OnEdge,
		Look:        fixedLook(engine.Sign, engine.NoFigure, "O"),
		Narrow:      pairNarrower(func(a, b int) bool { return (a+b)%2 == 1 }),
		Why: func(cells []string, _ engine.Rule) phrase.Text {
			return phrase.Textf("the sum of %s and %s is odd", cells[0], cells[1])
		},
	}
	EvenPair = &engine.RuleKind{
		ID:          "even-pair",
		Name:        phrase.Textf("Odd-even"),
		Description: phrase.Textf("two numbers with an E between them have an even sum"),
		MinCells:    2,
		MaxCells:    2,
		Anchor:      engine.OnEdge,
		Look:        fixedLook(engine.Sign, engine.NoFigure, "E"),
		Narrow:      pairNarrower(func(a, b int) bool { return (a+b)%2 == 0 }),
		Why: func(cells []string, _ engine.Rule) phrase.Text {
			return phrase.Textf("the sum of %s and %s is even", cells[0], cells[1])
		},
	}
)

func digitsNarrower(digits engine.DigitSet) narrower {
	return fixedNarrower(func(sets []engine.DigitSet) { sets[0] &= digits })
}

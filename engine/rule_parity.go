package engine

import "tvsudoku/engine/phrase"

// These are about one cell's digit, and about the sum of two.
const (
	Odd      RuleKind = "odd"
	Even     RuleKind = "even"
	OddPair  RuleKind = "odd-pair"
	EvenPair RuleKind = "even-pair"
)

func init() {
	keeping := func(digits DigitSet) func(*Shape, Rule) func([]DigitSet) {
		return anywhere(func(sets []DigitSet) { sets[0] &= digits })
	}
	definitions[Odd] = &definition{
		name:   phrase.New("Odd-even"),
		says:   phrase.New("a cell with a circle holds an odd number"),
		fewest: 1,
		most:   1,
		narrow: keeping(oddDigits),
		clues:  randomParities, // the even ones too
		look:   always(Shading, Disc, ""),
		why:    func(cells []string, _ Rule) error { return phrase.New("the number in %s is odd", cells[0]) },
	}
	definitions[Even] = &definition{
		name:   phrase.New("Odd-even"),
		says:   phrase.New("a cell with a square holds an even number"),
		fewest: 1,
		most:   1,
		narrow: keeping(^oddDigits),
		look:   always(Shading, Square, ""),
		why:    func(cells []string, _ Rule) error { return phrase.New("the number in %s is even", cells[0]) },
	}
	definitions[OddPair] = &definition{
		name:   phrase.New("Odd-even"),
		says:   phrase.New("two numbers with an O between them have an odd sum"),
		fewest: 2,
		most:   2,
		anchor: onEdge,
		look:   always(Sign, NoFigure, "O"),
		narrow: pairing(func(a, b int) bool { return (a+b)%2 == 1 }),
		why: func(cells []string, _ Rule) error {
			return phrase.New("the sum of %s and %s is odd", cells[0], cells[1])
		},
	}
	definitions[EvenPair] = &definition{
		name:   phrase.New("Odd-even"),
		says:   phrase.New("two numbers with an E between them have an even sum"),
		fewest: 2,
		most:   2,
		anchor: onEdge,
		look:   always(Sign, NoFigure, "E"),
		narrow: pairing(func(a, b int) bool { return (a+b)%2 == 0 }),
		why: func(cells []string, _ Rule) error {
			return phrase.New("the sum of %s and %s is even", cells[0], cells[1])
		},
	}
}

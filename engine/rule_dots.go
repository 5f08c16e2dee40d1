package engine

import "tvsudoku/engine/phrase"

// Two digits differ by one, or one is twice the other. A missing dot says nothing.
const (
	Consecutive RuleKind = "consecutive"
	Double      RuleKind = "double"
)

func init() {
	definitions[Consecutive] = &definition{
		says:   phrase.New("two numbers with a white dot differ by 1"),
		fewest: 2,
		most:   2,
		anchor: onEdge,
		look:   always(Sign, Disc, ""),
		narrow: pairing(func(a, b int) bool { return a-b == 1 || b-a == 1 }),
		why: func(cells []string, _ Rule) error {
			return phrase.New("the numbers in %s and %s differ by 1", cells[0], cells[1])
		},
	}
	definitions[Double] = &definition{
		says:   phrase.New("of two numbers with a black dot, one is twice the other"),
		fewest: 2,
		most:   2,
		anchor: onEdge,
		look:   always(Sign, Ring, ""),
		narrow: pairing(func(a, b int) bool { return a == 2*b || b == 2*a }),
		why: func(cells []string, _ Rule) error {
			return phrase.New("one of %s and %s is twice the other", cells[0], cells[1])
		},
	}
}

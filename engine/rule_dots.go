package engine

import "tvsudoku/engine/phrase"

// Two digits differ by one, or one is twice the other. A missing dot says nothing.
const (
	Consecutive RuleKind = "consecutive"
	Double      RuleKind = "double"
)

func init() {
	definitions[Consecutive] = &definition{
		name:   phrase.New("Kropki"),
		says:   phrase.New("two numbers with a white dot differ by 1"),
		clues:  onEdges(areConsecutive),
		fewest: 2,
		most:   2,
		anchor: onEdge,
		look:   always(Sign, Disc, ""),
		narrow: pairing(areConsecutive),
		why:    whyConsecutive,
	}
	definitions[Double] = &definition{
		name:   phrase.New("Kropki"),
		says:   phrase.New("of two numbers with a black dot, one is twice the other"),
		clues:  onEdges(func(a, b int) bool { return hasRatio(a, b, 2) && a+b != 3 }), // 1 and 2 get the white one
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

func areConsecutive(a, b int) bool { return a-b == 1 || b-a == 1 }

func whyConsecutive(cells []string, _ Rule) error {
	return phrase.New("the numbers in %s and %s differ by 1", cells[0], cells[1])
}

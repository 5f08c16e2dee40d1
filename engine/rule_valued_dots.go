package engine

import "tvsudoku/engine/phrase"

// Two digits differ by the value, or one is that many times the other.
const (
	difference RuleKind = "difference"
	ratio      RuleKind = "ratio"
)

func hasRatio(a, b, times int) bool { return a == b*times || b == a*times }

func init() {
	define := func(d definition) *definition {
		d.fewest, d.most, d.valued, d.anchor = 2, 2, true, onEdge
		return &d
	}
	definitions[difference] = define(definition{
		name:   phrase.New("Difference"),
		says:   phrase.New("a figure between two numbers is their difference"),
		look:   labelled(Sign, NoFigure, ""),
		narrow: valuedPairing(func(a, b, value int) bool { return max(a-b, b-a) == value }),
		why: func(cells []string, r Rule) error {
			return phrase.New("the numbers in %s and %s differ by %d", cells[0], cells[1], r.Value)
		},
	})
	definitions[ratio] = define(definition{
		name:   phrase.New("Ratio"),
		says:   phrase.New("×3 between two numbers makes one three times the other, and so on"),
		look:   labelled(Sign, NoFigure, "×"),
		narrow: valuedPairing(hasRatio),
		why: func(cells []string, r Rule) error {
			return phrase.New("one of %s and %s is %d times the other", cells[0], cells[1], r.Value)
		},
	})
}

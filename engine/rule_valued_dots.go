package engine

import "tvsudoku/engine/phrase"

// Two digits differ by the value, or one is that many times the other.
const (
	difference RuleKind = "difference"
	ratio      RuleKind = "ratio"
)

func hasRatio(a, b, times int) bool { return a == b*times || b == a*times }

func init() {
	define := func(says error, sign string, related func(a, b, value int) bool) *definition {
		return &definition{
			says:   says,
			fewest: 2,
			most:   2,
			valued: true,
			anchor: onEdge,
			look:   labelled(Sign, NoFigure, sign),
			narrow: valuedPairing(related),
		}
	}
	definitions[difference] = define(phrase.New("a figure between two numbers is their difference"), "",
		func(a, b, value int) bool { return max(a-b, b-a) == value })
	definitions[ratio] = define(phrase.New("×3 between two numbers makes one three times the other, and so on"), "×", hasRatio)
}

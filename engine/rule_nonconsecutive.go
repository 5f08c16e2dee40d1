package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// No two cells that share an edge differ by one; or none that share an edge or a corner.
const (
	NonConsecutive        RuleKind = "non-consecutive"
	NonConsecutiveCorners RuleKind = "non-consecutive-corners"
)

func init() {
	narrow := pairing(func(a, b int) bool { return a-b != 1 && b-a != 1 })
	define := func(says error, steps ...Place) *definition {
		return &definition{
			name:   phrase.New("Non-consecutive"),
			says:   says,
			narrow: narrow,
			why: func(cells []string, _ Rule) error {
				return phrase.New("the neighbours %s and %s cannot differ by 1", cells[0], cells[1])
			},
			binds: pairsAt(steps...),
		}
	}
	definitions[NonConsecutive] = define(phrase.New("neighbours in a row or column never differ by 1"), acrossEdges...)
	definitions[NonConsecutiveCorners] = define(
		phrase.New("neighbours never differ by 1, even across a corner"),
		slices.Concat(acrossEdges, acrossCorners)...)
}

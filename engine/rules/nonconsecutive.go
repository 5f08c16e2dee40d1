package rules

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// No two cells that share an edge differ by one; or none that share an edge or a corner.
var (
	NonConsecutive = nonConsecutive("non-consecutive",
		phrase.Textf("neighbours in a row or column never differ by 1"), acrossEdges...)
	NonConsecutiveCorners = nonConsecutive("non-consecutive-corners",
		phrase.Textf("neighbours never differ by 1, even across a corner"),
		slices.Concat(acrossEdges, acrossCorners)...)
)

func nonConsecutive(id string, description phrase.Text, steps ...engine.Place) *engine.RuleKind {
	return &engine.RuleKind{
		ID:          id,
		Name:        phrase.Textf("Non-consecutive"),
		Description: description,
		Narrow:      pairNarrower(func(a, b int) bool { return !areConsecutive(a, b) }),
		Why: func(cells []string, _ engine.Rule) phrase.Text {
			return phrase.Textf("the neighbours %s and %s cannot differ by 1", cells[0], cells[1])
		},
		Groups: pairsAt(steps...),
	}
}

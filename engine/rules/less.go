package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Less makes the first cell's digit smaller than the second's.
var Less = &engine.RuleKind{
	ID:          "less",
	Name:        phrase.Textf("Greater-than"),
	Description: phrase.Textf("each sign points at the smaller number"),
	MinCells:    2,
	MaxCells:    2,
	Ordered:     true,
	Clues:       signsWithinRegions,
	Anchor:      engine.OnEdge,
	Look:        fixedLook(engine.Sign, engine.Wedge, ""),
	Narrow:      fixedNarrower(narrowRising),
	Why:         whySmaller,
}

func whySmaller(cells []string, _ engine.Rule) phrase.Text {
	return phrase.Textf("the number in %s is smaller than the one in %s", cells[0], cells[1])
}

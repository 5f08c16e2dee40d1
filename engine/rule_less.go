package engine

import "tvsudoku/engine/phrase"

// Less makes the first cell's digit smaller than the second's.
const Less RuleKind = "less"

func init() {
	definitions[Less] = &definition{
		name:    phrase.New("Greater-than"),
		says:    phrase.New("each sign points at the smaller number"),
		fewest:  2,
		most:    2,
		ordered: true,
		clues:   signsWithinRegions,
		anchor:  onEdge,
		look:    always(Sign, Wedge, ""),
		narrow:  anywhere(narrowRising),
		why:     whySmaller,
	}
}

func whySmaller(cells []string, _ Rule) error {
	return phrase.New("the number in %s is smaller than the one in %s", cells[0], cells[1])
}

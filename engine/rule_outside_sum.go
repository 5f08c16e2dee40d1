package engine

import (
	"fmt"
	"strings"

	"tvsudoku/engine/phrase"
)

// outsideSum is a clue beside the board: the digits on a line from there add up to the value.
const outsideSum RuleKind = "outside-sum"

func init() {
	definitions[outsideSum] = &definition{
		name:    phrase.New("Little killer"),
		says:    phrase.New("a number outside the board is the sum of the cells that it points at"),
		clues:   randomDiagonals,
		fewest:  2,
		ordered: true,
		valued:  true,
		anchor:  outside,
		check:   needsRim,
		narrow:  summing,
		model:   modelSum,
		why:     whySum,
		look: func(r Rule, _ int) Decoration {
			return Decoration{Form: Clue, Figure: Wedge, Label: fmt.Sprint(r.Value)}
		},
	}
}

func whySum(cells []string, r Rule) error {
	return phrase.New("the numbers in %s add up to %d", strings.Join(cells, ", "), r.Value)
}

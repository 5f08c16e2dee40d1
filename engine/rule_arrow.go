package engine

import (
	"strings"

	"tvsudoku/engine/phrase"
)

// Arrow makes the first cell's digit the sum of the others.
const Arrow RuleKind = "arrow"

func init() {
	definitions[Arrow] = &definition{
		name:    phrase.New("Arrow"),
		says:    phrase.New("the number in a ring is the sum of those along its arrow"),
		clues:   randomArrows,
		fewest:  2,
		ordered: true,
		look:    always(Line, Ring, ""),
		narrow:  anywhere(narrowArrow),
		model:   func(m model, r Rule) { m.Balance(0, weighed(r.Cells[:1], -1), weighed(r.Cells[1:], 1)) },
		why: func(cells []string, _ Rule) error {
			return phrase.New("the number in %s is the sum of %s", cells[0], strings.Join(cells[1:], ", "))
		},
	}
}

// narrowArrow counts the first digit d as 17-d, so that all add up to 17.
func narrowArrow(sets []DigitSet) {
	sets[0] = sets[0].mirrored()
	narrowSum(sets, 17)
	sets[0] = sets[0].mirrored()
}

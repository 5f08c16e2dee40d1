package engine

import (
	"fmt"

	"tvsudoku/engine/phrase"
)

// whispers makes successive digits differ by at least the value.
const whispers RuleKind = "whispers"

func init() {
	definitions[whispers] = &definition{
		name:    phrase.New("Whispers"),
		says:    phrase.New("along a line with W5, neighbours differ by 5 or more, and so on"),
		fewest:  2,
		ordered: true,
		valued:  true,
		parts:   windowsOf(2),
		narrow:  valuedPairing(func(a, b, least int) bool { return max(a-b, b-a) >= least }),
		look: func(r Rule, _ int) Decoration {
			return Decoration{Form: Line, Label: fmt.Sprint("W", r.Value), Hue: 3}
		},
		clues: randomWhispers,
		why: func(cells []string, r Rule) error {
			return phrase.New("the numbers in %s and %s differ by %d or more", cells[0], cells[1], r.Value)
		},
	}
}

package engine

import "tvsudoku/engine/phrase"

// Two digits add up to five, or to ten. A missing letter says nothing.
const (
	Five RuleKind = "five"
	Ten  RuleKind = "ten"
)

func init() {
	for kind, pair := range map[RuleKind]struct {
		letter string
		total  int
	}{Five: {"V", 5}, Ten: {"X", 10}} {
		definitions[kind] = &definition{
			name:   phrase.New("XV"),
			clues:  onEdges(func(a, b int) bool { return a+b == pair.total }),
			says:   phrase.New("two numbers with %s between them add up to %d", pair.letter, pair.total),
			fewest: 2,
			most:   2,
			narrow: pairing(func(a, b int) bool { return a+b == pair.total }),
			anchor: onEdge,
			look:   always(Sign, NoFigure, pair.letter),
			why: func(cells []string, _ Rule) error {
				return phrase.New("the sum of %s and %s is %d", cells[0], cells[1], pair.total)
			},
		}
	}
}

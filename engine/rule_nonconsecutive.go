package engine

import "tvsudoku/engine/phrase"

// No two cells that share an edge differ by one; or none that share an edge or a corner.
const (
	NonConsecutive        RuleKind = "non-consecutive"
	NonConsecutiveCorners RuleKind = "non-consecutive-corners"
)

func init() {
	narrow := pairing(func(a, b int) bool { return a-b != 1 && b-a != 1 })
	define := func(says error, steps ...[2]int) *definition {
		return &definition{
			says:   says,
			narrow: narrow,
			why: func(cells []string, _ Rule) error {
				return phrase.New("the neighbours %s and %s cannot differ by 1", cells[0], cells[1])
			},
			binds: func(s *Shape) (pairs [][]Cell) {
				for c := range s.Cells() {
					for _, step := range steps {
						if other, ok := s.Beside(c, step[0], step[1]); ok {
							pairs = append(pairs, []Cell{c, other})
						}
					}
				}
				return pairs
			},
		}
	}
	right, down := [2]int{0, 1}, [2]int{1, 0}
	downLeft, downRight := [2]int{1, -1}, [2]int{1, 1}
	definitions[NonConsecutive] = define(phrase.New("neighbours in a row or column never differ by 1"), right, down)
	definitions[NonConsecutiveCorners] = define(
		phrase.New("neighbours never differ by 1, even across a corner"),
		right, down, downLeft, downRight)
}

package engine

import "tvsudoku/engine/phrase"

// The first of four cells is below, or above, the other three.
const (
	quadLeast    RuleKind = "quad-least"
	quadGreatest RuleKind = "quad-greatest"
)

func init() {
	define := func(says error, sign string, smallerFirst func(marked, other Cell) []Cell) *definition {
		return &definition{
			name:    phrase.New("Quad"),
			says:    says,
			fewest:  4,
			most:    4,
			ordered: true,
			look:    always(Cage, NoFigure, sign),
			narrow:  anywhere(narrowRising),
			why:     whySmaller,
			parts: func(_ *Shape, r Rule) (parts []Rule) {
				for _, other := range r.Cells[1:] {
					parts = append(parts, r.on(smallerFirst(r.Cells[0], other)...))
				}
				return parts
			},
		}
	}
	definitions[quadLeast] = define(phrase.New("the cell with ▼ is the smallest of its cage"), "▼", markedFirst)
	definitions[quadGreatest] = define(phrase.New("the cell with ▲ is the greatest of its cage"), "▲", markedLast)
}

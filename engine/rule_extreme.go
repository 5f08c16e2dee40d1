package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// A cell is below, or above, each of its neighbours that has not the same mark.
const (
	minimum RuleKind = "minimum"
	maximum RuleKind = "maximum"
)

func init() {
	define := func(says error, sign string, smallerFirst func(marked, other Cell) []Cell) *definition {
		return &definition{
			says:   says,
			fewest: 1,
			most:   1,
			look:   always(Shading, NoFigure, sign),
			narrow: anywhere(narrowRising),
			why:    whySmaller,
			parts: func(s *Shape, r Rule) (parts []Rule) {
				for _, other := range s.neighbours(r.Cells[0]) {
					if !slices.ContainsFunc(s.rules, func(twin Rule) bool { return compareRules(twin, r.on(other)) == 0 }) {
						parts = append(parts, r.on(smallerFirst(r.Cells[0], other)...))
					}
				}
				return parts
			},
		}
	}
	definitions[minimum] = define(phrase.New("a cell with ▼ is smaller than its neighbours without one"), "▼",
		func(marked, other Cell) []Cell { return []Cell{marked, other} })
	definitions[maximum] = define(phrase.New("a cell with ▲ is greater than its neighbours without one"), "▲",
		func(marked, other Cell) []Cell { return []Cell{other, marked} })
}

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
	define := func(name, says error, sign string, smallerFirst func(marked, other Cell) []Cell) *definition {
		return &definition{
			name:   name,
			says:   says,
			fewest: 1,
			most:   1,
			look:   always(Shading, NoFigure, sign),
			narrow: anywhere(narrowRising),
			why:    whySmaller,
			parts: func(s *Shape, r Rule) (parts []Rule) {
				for _, other := range s.neighbours(r.Cells[0]) {
					if _, marked := slices.BinarySearchFunc(s.rules, r.on(other), compareRules); !marked {
						parts = append(parts, r.on(smallerFirst(r.Cells[0], other)...))
					}
				}
				return parts
			},
		}
	}
	definitions[minimum] = define(phrase.New("Minimum"),
		phrase.New("a cell with ▼ is smaller than its neighbours without one"), "▼", markedFirst)
	definitions[maximum] = define(phrase.New("Maximum"),
		phrase.New("a cell with ▲ is greater than its neighbours without one"), "▲", markedLast)
}

func markedFirst(marked, other Cell) []Cell { return []Cell{marked, other} }
func markedLast(marked, other Cell) []Cell  { return []Cell{other, marked} }

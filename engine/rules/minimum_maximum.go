package rules

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// A cell is below, or above, each of its neighbours that has not the same mark.
var (
	Minimum = extremeCell("minimum", phrase.Textf("Minimum"),
		phrase.Textf("a cell with ▼ is smaller than its neighbours without one"), "▼", markedFirst)
	Maximum = extremeCell("maximum", phrase.Textf("Maximum"),
		phrase.Textf("a cell with ▲ is greater than its neighbours without one"), "▲", markedLast)
)

// A pairOrder puts the cell with the smaller digit first.
type pairOrder func(marked, other engine.Cell) []engine.Cell

func markedFirst(marked, other engine.Cell) []engine.Cell { return []engine.Cell{marked, other} }
func markedLast(marked, other engine.Cell) []engine.Cell  { return []engine.Cell{other, marked} }

func extremeCell(id string, name, description phrase.Text, sign string, smallerFirst pairOrder) *engine.RuleKind {
	return &engine.RuleKind{
		ID:          id,
		Name:        name,
		Description: description,
		MinCells:    1,
		MaxCells:    1,
		Look:        fixedLook(engine.Shading, engine.NoFigure, sign),
		Narrow:      fixedNarrower(narrowRising),
		Why:         whySmaller,
		Parts: func(s *engine.Shape, r engine.Rule) (parts []engine.Rule) {
			marks := s.RulesOf(r.Kind)
			for _, other := range s.Neighbours(r.Cells[0]) {
				if !slices.ContainsFunc(marks, r.On(other).Equal) {
					parts = append(parts, r.On(smallerFirst(r.Cells[0], other)...))
				}
			}
			return parts
		},
	}
}

package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// The first of four cells is below, or above, the other three.
var (
	QuadLeast    = quad("quad-least", phrase.Textf("the cell with ▼ is the smallest of its cage"), "▼", markedFirst)
	QuadGreatest = quad("quad-greatest", phrase.Textf("the cell with ▲ is the greatest of its cage"), "▲", markedLast)
)

func quad(id string, description phrase.Text, sign string, smallerFirst pairOrder) *engine.RuleKind {
	return &engine.RuleKind{
		ID:          id,
		Name:        phrase.Textf("Quad"),
		Description: description,
		MinCells:    4,
		MaxCells:    4,
		Ordered:     true,
		Look:        fixedLook(engine.Cage, engine.NoFigure, sign),
		Narrow:      fixedNarrower(narrowRising),
		Why:         whySmaller,
		Parts: func(_ *engine.Shape, r engine.Rule) (parts []engine.Rule) {
			for _, other := range r.Cells[1:] {
				parts = append(parts, r.On(smallerFirst(r.Cells[0], other)...))
			}
			return parts
		},
	}
}

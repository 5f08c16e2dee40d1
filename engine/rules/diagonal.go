package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// These make a house of the diagonal from the top left, and of the one from the top right.
var (
	FallingDiagonal = diagonal("falling-diagonal", func(int) (start, slope int) { return 0, 1 })
	RisingDiagonal  = diagonal("rising-diagonal", func(size int) (start, slope int) { return size - 1, -1 })
)

// diagonal is given its column in a grid's first row, and how that changes in each next.
func diagonal(id string, column func(size int) (start, slope int)) *engine.RuleKind {
	return &engine.RuleKind{
		ID:          id,
		Name:        phrase.Textf("Diagonal"),
		Description: phrase.Textf("a marked diagonal holds every number once"),
		House:       new(engine.DiagonalHouse),
		Look:        fixedLook(engine.Line, engine.NoFigure, ""),
		Groups: func(s *engine.Shape) (diagonals [][]engine.Cell) {
			start, slope := column(s.Size())
			for _, g := range s.Grids() {
				g.Column += start
				diagonals = append(diagonals, s.Line(g, step(1, slope)))
			}
			return diagonals
		},
	}
}

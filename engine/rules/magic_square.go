package rules

import (
	"math"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// MagicSquare gives one sum to the rows, columns and diagonals of its cells, which are named row by row.
var MagicSquare = &engine.RuleKind{
	ID:          "magic-square",
	Name:        phrase.Textf("Magic square"),
	Description: phrase.Textf("the rows, columns and diagonals of a square with M have one sum"),
	MinCells:    4,
	Ordered:     true,
	Look:        fixedLook(engine.Cage, engine.NoFigure, "M"),
	Check: func(_ *engine.Shape, r engine.Rule) error {
		if side := sideOf(r.Cells); side*side != len(r.Cells) {
			return phrase.New("the rule needs %d cells, and has %d", side*side, len(r.Cells))
		}
		return nil
	},
	Narrow: func(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
		return equalSumsNarrower(s, r.Cells, linesOf(sideOf(r.Cells)))
	},
}

func sideOf(square []engine.Cell) int { return int(math.Round(math.Sqrt(float64(len(square))))) }

// linesOf returns the places in a square's diagonals, rows and columns.
func linesOf(side int) [][]int {
	lines := make([][]int, 2+2*side)
	for row := range side {
		lines[0], lines[1] = append(lines[0], row*side+row), append(lines[1], row*side+side-1-row)
		for column := range side {
			lines[2+row] = append(lines[2+row], row*side+column)
			lines[2+side+column] = append(lines[2+side+column], row*side+column)
		}
	}
	return lines
}

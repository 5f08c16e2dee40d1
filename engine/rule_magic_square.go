package engine

import (
	"math"

	"tvsudoku/engine/phrase"
)

// magicSquare gives one sum to the rows, columns and diagonals of its cells, which are named row by row.
const magicSquare RuleKind = "magic-square"

func init() {
	definitions[magicSquare] = &definition{
		name:    phrase.New("Magic square"),
		says:    phrase.New("the rows, columns and diagonals of a square with M have one sum"),
		fewest:  4,
		ordered: true,
		look:    always(Cage, NoFigure, "M"),
		check: func(_ *Shape, r Rule) error {
			if side := sideOf(r.Cells); side*side != len(r.Cells) {
				return phrase.New("the rule needs %d cells, and has %d", side*side, len(r.Cells))
			}
			return nil
		},
		narrow: func(s *Shape, r Rule) func([]DigitSet) { return equalSums(s, r.Cells, linesOf(sideOf(r.Cells))) },
	}
}

func sideOf(square []Cell) int { return int(math.Round(math.Sqrt(float64(len(square))))) }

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

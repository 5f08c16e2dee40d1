package engine

import "tvsudoku/engine/phrase"

// These make a house of the diagonal from the top left, and of the one from the top right.
const (
	FallingDiagonal RuleKind = "falling-diagonal"
	RisingDiagonal  RuleKind = "rising-diagonal"
)

func init() {
	says := phrase.New("a marked diagonal holds every number once")
	for kind, column := range map[RuleKind]func(row, size int) int{
		FallingDiagonal: func(row, _ int) int { return row },
		RisingDiagonal:  func(row, size int) int { return size - 1 - row },
	} {
		definitions[kind] = &definition{
			says: says, distinct: true, house: true, look: always(Line, NoFigure, ""),
			binds: func(s *Shape) [][]Cell {
				cells := make([]Cell, s.size)
				for row := range cells {
					cells[row] = s.At(row, column(row, s.size))
				}
				return [][]Cell{cells}
			},
		}
	}
}

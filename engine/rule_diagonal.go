package engine

import "tvsudoku/engine/phrase"

// These make a house of the diagonal from the top left, and of the one from the top right.
const (
	FallingDiagonal RuleKind = "falling-diagonal"
	RisingDiagonal  RuleKind = "rising-diagonal"
)

func init() {
	definitions[FallingDiagonal] = diagonal(func(int) (start, step int) { return 0, 1 })
	definitions[RisingDiagonal] = diagonal(func(size int) (start, step int) { return size - 1, -1 })
}

// diagonal is given its column in a grid's first row, and how that changes in each next.
func diagonal(column func(size int) (start, step int)) *definition {
	return &definition{
		name:  phrase.New("Diagonal"),
		says:  phrase.New("a marked diagonal holds every number once"),
		house: new(DiagonalHouse),
		look:  always(Line, NoFigure, ""),
		binds: func(s *Shape) (diagonals [][]Cell) {
			start, step := column(s.size)
			for _, g := range s.grids {
				diagonals = append(diagonals, s.line(Place{g.Row, g.Column + start}, Place{1, step}))
			}
			return diagonals
		},
	}
}

package rules

import "tvsudoku/engine"

// pairsAt returns the pairs of cells that lie one of some steps apart.
func pairsAt(steps ...engine.Place) func(*engine.Shape) [][]engine.Cell {
	return func(s *engine.Shape) (pairs [][]engine.Cell) {
		for c := range s.Cells() {
			for _, step := range steps {
				if other, ok := s.Beside(c, step.Row, step.Column); ok {
					pairs = append(pairs, []engine.Cell{c, other})
				}
			}
		}
		return pairs
	}
}

// The steps from a cell to its neighbours.
var (
	up, down    = engine.Place{Row: -1}, engine.Place{Row: 1}
	left, right = engine.Place{Column: -1}, engine.Place{Column: 1}

	acrossEdges   = []engine.Place{right, down}
	acrossCorners = []engine.Place{step(1, -1), step(1, 1)}
)

func step(rows, columns int) engine.Place { return engine.Place{Row: rows, Column: columns} }

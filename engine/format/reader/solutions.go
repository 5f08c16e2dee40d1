package reader

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
)

func (p *parser) isSolution(grid engine.Puzzle) bool {
	return notation.Completes(grid, p.previous) || p.answersFirst(grid)
}

func (p *parser) answersFirst(grid engine.Puzzle) bool {
	return len(p.unanswered) > 0 && notation.Completes(grid, p.unanswered[0])
}

// remember notes a grid for the solutions that may follow.
func (p *parser) remember(grid engine.Puzzle) {
	const most = 1000
	p.previous = grid
	switch {
	case p.answersFirst(grid):
		p.unanswered = p.unanswered[1:]
	case len(p.unanswered) < most && grid.Shape().Plain() && !notation.IsFull(grid):
		p.unanswered = append(p.unanswered, grid)
	}
}

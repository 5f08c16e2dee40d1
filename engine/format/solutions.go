package format

import (
	"slices"

	"tvsudoku/engine"
)

func (p *parser) isSolution(grid engine.Puzzle) bool {
	return completes(grid, p.previous) || p.answersFirst(grid)
}

func (p *parser) answersFirst(grid engine.Puzzle) bool {
	return len(p.unanswered) > 0 && completes(grid, p.unanswered[0])
}

// remember notes a grid for the solutions that may follow.
func (p *parser) remember(grid engine.Puzzle) {
	const most = 1000
	p.previous = grid
	switch {
	case p.answersFirst(grid):
		p.unanswered = p.unanswered[1:]
	case len(p.unanswered) < most && grid.Shape().Plain() && !isFull(grid):
		p.unanswered = append(p.unanswered, grid)
	}
}

// completes reports whether a full grid is the solution of a puzzle that is not.
func completes(full, puzzle engine.Puzzle) bool {
	if full.Shape() == nil || puzzle.Shape() == nil || !isFull(full) || isFull(puzzle) {
		return false
	}
	return (full.Shape() == puzzle.Shape() || full.Shape().Plain()) && extends(full.Givens(), puzzle.Givens())
}

// extends reports whether a grid has all the numbers of another.
func extends(more, fewer engine.Grid) bool {
	agrees := func(given, d engine.Digit) bool { return given == engine.Empty || given == d }
	return slices.EqualFunc(fewer, more, agrees)
}

func isFull(p engine.Puzzle) bool {
	for c := range p.Shape().Cells() {
		if !p.IsGiven(c) {
			return false
		}
	}
	return true
}

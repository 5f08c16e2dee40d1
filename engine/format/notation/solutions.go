package notation

import (
	"slices"

	"tvsudoku/engine"
)

// Completes reports whether a full grid is the solution of an unfinished puzzle.
func Completes(full, puzzle engine.Puzzle) bool {
	if full.Shape() == nil || puzzle.Shape() == nil || !IsFull(full) || IsFull(puzzle) {
		return false
	}
	return (full.Shape() == puzzle.Shape() || full.Shape().Plain()) && Extends(full.Givens(), puzzle.Givens())
}

// Extends reports whether a grid has all the numbers of another.
func Extends(more, fewer engine.Grid) bool {
	agrees := func(given, d engine.Digit) bool { return given == engine.Empty || given == d }
	return slices.EqualFunc(fewer, more, agrees)
}

// IsFull reports whether every cell is given.
func IsFull(p engine.Puzzle) bool {
	for c := range p.Shape().Cells() {
		if !p.IsGiven(c) {
			return false
		}
	}
	return true
}

package logic

import (
	"context"
	"fmt"

	"tvsudoku/engine"
)

// A Mistake is a number of the player's that is wrong, or notes that lack the right one.
type Mistake struct {
	Cell    engine.Cell
	InNotes bool
}

func (m Mistake) Error() string { return fmt.Sprintf("cell %d holds a mistake", m.Cell+1) }

// Hint returns the easiest step from a game's position, where a cell's notes
// count as its candidates. The error is a Mistake, or one of Puzzle.Solve. For a
// solved game the step is empty.
func Hint(ctx context.Context, g engine.Game) (Step, error) {
	solution, err := g.Puzzle().Solve(ctx)
	if err != nil {
		return Step{}, err
	}
	grid := g.Numbers()
	for c := range g.Puzzle().Shape().Cells() {
		if grid[c] != engine.Empty && grid[c] != solution[c] {
			return Step{}, Mistake{Cell: c}
		}
	}
	b := positionAt(g)
	for c := range g.Puzzle().Shape().Cells() {
		notes := g.Entry(c).Notes & b.openAt(c)
		if notes == 0 {
			continue
		}
		if !notes.Has(solution[c]) {
			return Step{}, Mistake{c, true}
		}
		for d := range (b.openAt(c) &^ notes).All() {
			b.apply(Step{Remove: []Candidate{{c, d}}})
		}
	}
	if b.solved() {
		return Step{}, nil
	}
	return b.next(ctx, solution), ctx.Err()
}

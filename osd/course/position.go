package course

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

// withEntries returns the game with a function applied to every cell's entry.
func withEntries(game engine.Game, change func(engine.Cell, *engine.Entry)) engine.Game {
	var moves []engine.Move
	for c := range game.Puzzle().Shape().Cells() {
		move := engine.Move{Cell: c, Entry: game.Entry(c)}
		change(c, &move.Entry)
		moves = append(moves, move)
	}
	game, _ = game.Play(moves...)
	return game
}

// withCandidates notes the possible numbers of every empty cell.
func withCandidates(game engine.Game) engine.Game {
	return withEntries(game, func(c engine.Cell, e *engine.Entry) {
		if e.Digit == engine.Empty {
			e.Notes = game.Possible(c)
		}
	})
}

// followPath passes each position of a game's easiest path, with its step, to goOn until that returns false.
func followPath(ctx context.Context, game engine.Game, goOn func(engine.Game, logic.Step) bool) error {
	for !game.Solved() {
		step, err := logic.Hint(ctx, game)
		if err != nil || !goOn(game, step) {
			return err
		}
		game = afterStep(game, step)
	}
	return nil
}

// afterStep takes a step, and keeps the notes up to date.
func afterStep(game engine.Game, step logic.Step) engine.Game {
	for _, c := range step.Place {
		game, _ = game.Play(engine.Move{Cell: c.Cell, Entry: engine.Entry{Digit: c.Digit}})
	}
	return withEntries(game, func(c engine.Cell, e *engine.Entry) {
		if e.Notes != 0 {
			e.Notes &= game.Possible(c)
		}
		for _, struck := range step.Remove {
			if struck.Cell == c {
				e.Notes = e.Notes.Without(struck.Digit)
			}
		}
	})
}

package course

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

// changed gives every cell the entry that a function makes of its own.
func changed(game engine.Game, change func(engine.Cell, *engine.Entry)) engine.Game {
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
	return changed(game, func(c engine.Cell, e *engine.Entry) {
		if e.Digit == engine.Empty {
			e.Notes = game.Possible(c)
		}
	})
}

// follow shows each position of a game's easiest path, with the step from there, until told to stop.
func follow(ctx context.Context, game engine.Game, goOn func(engine.Game, logic.Step) bool) error {
	for !game.Solved() {
		step, err := logic.Hint(ctx, game)
		if err != nil || !goOn(game, step) {
			return err
		}
		game = after(game, step)
	}
	return nil
}

// after takes a step, and keeps the notes up to date.
func after(game engine.Game, step logic.Step) engine.Game {
	for _, c := range step.Place {
		game, _ = game.Play(engine.Move{Cell: c.Cell, Entry: engine.Entry{Digit: c.Digit}})
	}
	return changed(game, func(c engine.Cell, e *engine.Entry) {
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

package macro

import (
	"fmt"
	"slices"

	"tvsudoku/engine"
)

func (r *run) shape() *engine.Shape { return r.game.Puzzle().Shape() }

// begin puts another puzzle on the board.
func (r *run) begin(game engine.Game, description string) {
	r.reference, r.found = nil, nil
	r.scene.Description, r.scene.Selection = description, nil
	r.change(game)
	r.show("", boardTime)
}

// change sets the game, and clears the messages and the solution that was shown.
func (r *run) change(game engine.Game) {
	r.game = game
	r.shown = 0
	r.scene.Messages = nil
}

// visible returns the game, or the solution that is shown over it.
func (r *run) visible() engine.Game {
	if r.shown == 0 {
		return r.game
	}
	return filled(r.game, r.found[r.shown-1])
}

// filled returns a game with a grid's numbers, as one step.
func filled(game engine.Game, grid engine.Grid) engine.Game {
	var moves []engine.Move
	for c, d := range grid {
		move := engine.Move{Cell: engine.Cell(c), Entry: game.Entry(engine.Cell(c))}
		move.Digit = d
		moves = append(moves, move)
	}
	game, _ = game.Play(moves...)
	return game
}

// asPuzzle returns the puzzle whose givens are all of a game's numbers.
func asPuzzle(game engine.Game) (engine.Puzzle, error) {
	return engine.NewPuzzle(game.Puzzle().Shape(), game.Numbers())
}

func (p *parser) boardSize() int {
	var names []string
	for _, size := range engine.Sizes() {
		names = append(names, fmt.Sprint(size))
	}
	p.size = engine.Sizes()[p.choice("SIZE", names...)]
	size := p.size
	if p.err != nil {
		p.size = 0 // unknown, so that the following lines get no faults from it
	}
	return size
}

func newBoard(p *parser) action {
	size := p.boardSize()
	return func(r *run) error {
		shape, err := engine.NewShape(size, nil)
		if err == nil {
			r.begin(engine.NewDraft(shape, nil), "")
		}
		return err
	}
}

func (r *run) reset() error {
	r.change(engine.NewGame(r.game.Puzzle()))
	r.show("", moveTime)
	return nil
}

// makeGivens drops the solutions and the reference that the new givens rule out.
func (r *run) makeGivens() error {
	puzzle, err := asPuzzle(r.game)
	if err != nil {
		return err
	}
	r.change(engine.NewGame(puzzle))
	isRuledOut := func(grid engine.Grid) bool { return !slices.Equal(filled(r.game, grid).Numbers(), grid) }
	r.found = slices.DeleteFunc(slices.Clone(r.found), isRuledOut)
	if isRuledOut(r.reference) {
		r.reference = nil
	}
	r.show("", moveTime)
	return nil
}

func undo(p *parser) action { return rewind(engine.Game.Undo, p.numberOr(1, "N", 0, countLimit)) }
func redo(p *parser) action { return rewind(engine.Game.Redo, p.numberOr(1, "N", 0, countLimit)) }

// rewind moves through the history, with a count of 0 to its end.
func rewind(step func(engine.Game) (engine.Game, engine.Cell, bool), count int) action {
	return func(r *run) error {
		r.change(r.game)
		for done := 0; count == 0 || done < count; done++ {
			game, at, changed := step(r.game)
			if !changed {
				break
			}
			r.game = game
			r.scene.Selection = []engine.Cell{at}
		}
		r.show("", moveTime)
		return nil
	}
}

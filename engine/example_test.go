package engine_test

import (
	"context"
	"fmt"
	"log"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// Make a puzzle, play a number, and take it back.
func Example() {
	ctx := context.Background()
	puzzle, err := engine.Generate(ctx, engine.Recipe{Givens: 30, Symmetric: true}, 1)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve(ctx)
	if err != nil {
		log.Fatal(err)
	}

	game := engine.NewGame(puzzle)
	cell := game.NextCell(0)
	game, _ = game.Play(engine.Move{Cell: cell, Entry: engine.Entry{Digit: solution[cell]}})
	fmt.Println(puzzle.GivensCount(), "givens; incorrect:", game.Incorrect(cell))

	game, _, _ = game.Undo()
	fmt.Println("touched:", game.Touched())
	// Output:
	// 30 givens; incorrect: false
	// touched: false
}

// A puzzle is a size, regions and rules, and givens on that.
func ExampleNewShape() {
	shape, err := engine.NewShape(4, nil,
		engine.Rule{Kind: rules.Sum, Cells: []engine.Cell{0, 1}, Value: 3},
		engine.Rule{Kind: rules.Rising, Cells: []engine.Cell{0, 1, 2, 3}},
	)
	if err != nil {
		log.Fatal(err)
	}
	puzzle, err := engine.NewPuzzle(shape, engine.Grid{
		0, 0, 0, 0,
		3, 0, 0, 2,
		0, 1, 0, 0,
		0, 0, 2, 0,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Solve(context.Background()))
	// Output: [1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1] <nil>
}

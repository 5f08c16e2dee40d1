package learn

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/course"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
)

// rulePages shows a puzzle, a row, a column and a box of it filled in, and a number that breaks the rule.
func rulePages(h *host.Host, example course.Exercise) (pages []page) {
	puzzle := example.Game.Puzzle()
	boards := []view.Board{widget.BoardOf(engine.NewGame(puzzle), lookOf(h))}
	middle := engine.Cell(puzzle.Shape().Area() / 2)
	for _, house := range puzzle.Shape().Houses() {
		if !slices.Contains(house, middle) {
			continue
		}
		filled := engine.NewGame(puzzle)
		for _, c := range house {
			filled, _ = filled.Play(engine.Move{Cell: c, Entry: engine.Entry{Digit: example.Solution[c]}})
		}
		boards = append(boards, withHouseLit(widget.BoardOf(filled, lookOf(h)), house))
	}
	boards = append(boards, clashBoard(h, example))
	for i, text := range example.Text {
		pages = append(pages, pictureOf(boards[i]).withCards(paragraph(text)))
	}
	return pages
}

func withHouseLit(board view.Board, house []engine.Cell) view.Board {
	board.Houses = [][]engine.Cell{house}
	for c := range board.Shape.Cells() {
		board.Cells[c].Dim = !slices.Contains(house, c)
	}
	return board
}

// asGivens makes all numbers look alike, so that the one too many does not stand out.
func asGivens(board view.Board) view.Board {
	for c, cell := range board.Cells {
		if cell.Digit != engine.Empty {
			board.Cells[c].Tone = view.Given
		}
	}
	return board
}

func markIncorrect(cell *view.Cell) { cell.Tone, cell.Incorrect = view.Incorrect, true }

func clashBoard(h *host.Host, e course.Exercise) view.Board {
	clash := e.Answers[0]
	board := withHouseLit(asGivens(widget.BoardOf(e.Game, lookOf(h))), clash.Houses[0].Cells)
	for _, c := range clash.Keys {
		markIncorrect(&board.Cells[c.Cell])
	}
	return board
}

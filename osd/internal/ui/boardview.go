package ui

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

func emptyBoard() view.Board {
	shape := engine.Classic()
	return view.Board{Shape: shape, Cells: make([]view.Cell, shape.Area()), Cursor: view.NoCursor}
}

func (m *Machine) playedBoard(s setup.Settings) view.Board {
	if m.session == nil {
		return emptyBoard()
	}
	board := boardOf(m.session.Game, s)
	board.Cursor = m.session.Cursor
	spell := func(digits engine.DigitSet) string {
		return strings.Trim(fmt.Sprint(slices.Collect(digits.All())), "[]")
	}
	switch here := board.Cells[board.Cursor]; {
	case here.Notes != 0:
		board.Possible = locale.NotesHere.Say(spell(here.Notes))
	case here.Possible != 0:
		board.Possible = locale.PossibleHere.Say(spell(here.Possible))
	case s.HighlightNumber:
		board.Highlight = here.Digit
	}
	return board
}

func boardOf(game engine.Game, s setup.Settings) view.Board {
	shape := game.Puzzle().Shape()
	board := view.Board{
		Shape: shape, Cells: make([]view.Cell, shape.Area()), Cursor: view.NoCursor,
		Pattern: s.ShowPattern, Digits: s.ShowDigits,
	}
	for c := range shape.Cells() {
		board.Cells[c] = cellOf(game, c, &s)
	}
	return board
}

func cellOf(game engine.Game, c engine.Cell, s *setup.Settings) view.Cell {
	entry := game.Entry(c)
	cell := view.Cell{Digit: entry.Digit, Marked: entry.Marked}
	if game.Puzzle().IsGiven(c) {
		cell.Tone = view.Given
		return cell
	}
	cell.Incorrect = s.MarkErrors && game.Incorrect(c)
	switch {
	case cell.Marked:
		cell.Tone = view.Marked
	case cell.Incorrect:
		cell.Tone = view.Incorrect
	case s.MarkAmbiguous && game.Ambiguous(c):
		cell.Tone = view.Ambiguous
	}
	if cell.Notes = notesOf(game, c, s); cell.Notes == 0 && entry.Digit == engine.Empty && (s.ShowPattern || s.ShowDigits) {
		cell.Possible = game.Possible(c)
	}
	return cell
}

package widget

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// EmptyBoard returns the one that stands where there is no puzzle.
func EmptyBoard() view.Board {
	return BoardOf(engine.NewDraft(engine.Classic(), nil), setup.Settings{})
}

// BoardOf returns a game's look under some settings, without a cursor.
func BoardOf(game engine.Game, s setup.Settings) view.Board {
	shape := game.Puzzle().Shape()
	board := view.Board{
		Shape:   shape,
		Cells:   make([]view.Cell, shape.Area()),
		Cursor:  view.NoCursor,
		Pattern: s.ShowPattern,
		Digits:  s.ShowDigits,
	}
	for c := range shape.Cells() {
		board.Cells[c] = cellOf(game, c, &s)
	}
	return board
}

// PlayedBoard is BoardOf with the cursor, and what follows from its cell.
func PlayedBoard(game engine.Game, cursor engine.Cell, s setup.Settings) view.Board {
	board := BoardOf(game, s)
	board.Cursor = cursor
	switch here := board.Cells[cursor]; {
	case here.Notes != 0:
		board.Possible = notesHereText.Say(spell(here.Notes))
	case here.Possible != 0:
		board.Possible = possibleHereText.Say(spell(here.Possible))
	case s.HighlightNumber:
		board.Highlight = here.Digit
	}
	return board
}

func spell(digits engine.DigitSet) string {
	return strings.Trim(fmt.Sprint(slices.Collect(digits.All())), "[]")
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
	cell.Notes = notesOf(game, c, s)
	if cell.Notes == 0 && entry.Digit == engine.Empty && (s.ShowPattern || s.ShowDigits) {
		cell.Possible = game.Possible(c)
	}
	return cell
}

// notesOf returns the notes that show. A placed number only hides itself in its
// neighbours' notes, so undoing or correcting it brings them back.
func notesOf(game engine.Game, c engine.Cell, s *setup.Settings) engine.DigitSet {
	entry := game.Entry(c)
	switch {
	case entry.Digit != engine.Empty || entry.Notes == 0:
		return 0
	case s.TidyNotes:
		return entry.Notes & game.Possible(c)
	}
	return entry.Notes
}

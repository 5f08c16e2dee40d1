package ui

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// narrowText is about how many characters a narrow panel holds.
const narrowText = 250

// boardScreen lies below all others.
type boardScreen struct{}

func (boardScreen) press(m *Machine, p remote.Press) {
	if m.session == nil {
		m.generate() // the first attempt failed
		return
	}
	shape := m.session.Game.Puzzle().Shape()
	switch rows, columns := direction(p.Key); {
	case rows != 0 || columns != 0:
		row, column := shape.Locate(m.session.Cursor)
		wrap := m.settings.WrapCursor
		m.moveCursor(shape.At(stepWithin(row, rows, shape.Size(), wrap), stepWithin(column, columns, shape.Size(), wrap)))
	case p.Key == remote.OK:
		m.openPad()
	case p.Key == remote.Menu:
		m.openCommands()
	case p.Key == remote.Back:
		m.leave()
	case p.Key == remote.Info:
		m.openHint()
	default:
		if d, ok := digitOf(p.Key); ok {
			m.put(d)
		}
		m.boardColours().press(m, p.Key)
	}
}

// digitOf returns what a key would put in a cell.
func digitOf(key remote.Key) (engine.Digit, bool) {
	if n, ok := key.Digit(); ok {
		return engine.Digit(n), true
	}
	return engine.Empty, key == remote.Erase
}

func (m *Machine) boardColours() colours {
	return colours{
		commandNamed(m.settings.KeyRed).onKey(),
		commandNamed(m.settings.KeyGreen).onKey(),
		commandNamed(m.settings.KeyYellow).onKey(),
		{locale.Menu, (*Machine).openCommands},
	}
}

func (boardScreen) show(m *Machine, v *view.View) {
	v.Board = m.playedBoard(m.settings)
	cards := m.problemCards()
	v.Panel = view.Panel{Title: locale.Sudoku.Say(), Cards: cards, Narrow: len(fmt.Sprint(cards)) < narrowText}
	if m.session == nil {
		return
	}
	v.Keys = m.boardColours().labels()
	if m.settings.ShowClock {
		v.Panel.Corner = clockFace(m.session.Elapsed)
	}
	v.Panel.Subtitle = locale.GivensCount.Say(m.session.Game.Puzzle().GivensCount())
	if m.level != logic.Any {
		v.Panel.Subtitle = locale.LevelName(m.level) + " · " + v.Panel.Subtitle
	}
	if m.session.Description != "" {
		v.Panel.Subtitle += " · " + m.session.Description
	}
	if len(cards) < problemsShown { // else they need the room
		v.Panel.Note.Text = locale.OpenPadHelp.Say()
	}
	if m.noting {
		v.Panel.Title, v.Panel.Note.Text = locale.Notes.Say(), locale.NotesHelp.Say()
	}
	if len(cards) == 0 {
		v.Panel.Buttons = m.digitButtons()
	}
}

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

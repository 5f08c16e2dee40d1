package ui

import (
	"fmt"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// narrowText is about how many characters a narrow panel holds.
const narrowText = 250

// boardScreen lies below all others.
type boardScreen struct{}

func (s boardScreen) press(m *Machine, p remote.Press) {
	if m.session == nil {
		m.generate() // the first attempt failed
		return
	}
	switch rows, columns := direction(p.Key); {
	case rows != 0 || columns != 0:
		m.moveCursor(m.stepped(m.session.Game.Puzzle().Shape(), m.session.Cursor, rows, columns))
	case p.Key == remote.OK:
		m.openPad(s)
	case p.Key == remote.Menu:
		m.openCommands()
	case p.Key == remote.Back:
		m.leave()
	default:
		m.write(s, p.Key)
	}
}

func (boardScreen) position(m *Machine) (engine.Game, engine.Cell) {
	return m.session.Game, m.session.Cursor
}
func (boardScreen) put(m *Machine, d engine.Digit) { m.put(d) }
func (boardScreen) remember(m *Machine) (restore func()) {
	game := m.session.Game
	return func() { m.session.Game = game }
}

func (boardScreen) erase(m *Machine)           { m.put(engine.Empty) }
func (boardScreen) info(m *Machine)            { m.openHint() }
func (boardScreen) colours(m *Machine) colours { return m.boardColours() }

func (s boardScreen) pad(m *Machine, pad *padScreen) ([][]item, locale.Message) {
	mode, help := locale.Notes, locale.PadHelp
	if m.noting {
		mode, help = locale.Numbers, locale.PadNotesHelp
	}
	if m.onGiven() {
		help = locale.PadGivenHelp
	}
	return [][]item{
		{{locale.Erase, func(m *Machine) { pad.entered(m); s.erase(m) }}, commandNamed("undo").onKey(), commandNamed("redo").onKey()},
		{{mode, (*Machine).toggleNotesMode}, commandNamed("hint").onKey(), {locale.Fill, (*Machine).fillNotes}},
		{{locale.Mark, func(m *Machine) { m.close(pad); m.toggleMark() }}, {locale.Menu, (*Machine).openCommands}, {locale.Close, func(m *Machine) { m.close(pad) }}},
	}, help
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
	if m.session.Finished && m.session.Game.Solved() {
		v.Panel.Title = locale.SolvedTitle.Say()
	}
	if m.settings.ShowClock {
		v.Panel.Corner = clockFace(m.session.Elapsed)
	}
	level := ""
	if m.level != logic.Any {
		level = locale.LevelName(m.level)
	}
	puzzle := m.session.Game.Puzzle()
	v.Panel.Subtitle = dotted(locale.KindName(puzzle.Shape().Kind()), level, locale.Givens(puzzle.GivensCount()), m.session.Description)
	rules, exactly := rulesAt(puzzle.Shape(), m.session.Cursor)
	large := puzzle.Shape().Size() > 9
	v.Board.Rules = exactly
	switch here := v.Board.Cells[v.Board.Cursor]; {
	case rules != "":
	case here.Incorrect:
		rules = locale.IncorrectHelp.Say()
	case here.Tone == view.Ambiguous:
		rules = locale.AmbiguousHelp.Say()
	case large:
		rules = locale.TensHelp.Say()
	}
	if len(cards) < problemsShown { // else they need the room
		v.Panel.Note.Text = strings.TrimSpace(rules + " " + locale.OpenPadHelp.Say())
	}
	if m.noting {
		v.Panel.Title, v.Panel.Note.Text = locale.Notes.Say(), locale.NotesHelp.Say()
	}
	if large && v.Board.Possible != "" { // its small digits are hard to read from a sofa
		v.Panel.Note.Text = v.Board.Possible
	}
	if len(cards) == 0 {
		v.Panel.Buttons = m.digitButtons(m.session.Game)
	}
}

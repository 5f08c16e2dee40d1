package ui

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/setup/store"
)

// begin replaces the game.
func (m *Machine) begin(s store.Session) {
	if m.session != nil {
		Problems{Topic: PuzzleTopic}.apply(m)
		s.Typed = m.session.Typed
	}
	m.session, m.noting, m.helped, m.tens = &s, false, nil, tens{}
	m.closeAll()
	m.gameChanged()
	m.prepareAhead()
	m.grade()
	if s.Game.Solved() {
		m.congratulate()
	}
	if faulty := m.faulty; faulty != nil {
		m.faulty = nil
		m.correct(*faulty)
	}
}

// grade finds the game's level, which stays Any without exactly one solution.
func (m *Machine) grade() {
	if m.stopGrading != nil {
		m.stopGrading()
	}
	ctx, cancel := context.WithCancel(m.Context)
	m.level, m.stopGrading = logic.Any, cancel
	puzzle := m.session.Game.Puzzle()
	start(m, Unordered, func() (logic.Level, error) { return logic.LevelOf(ctx, puzzle) }, func(level logic.Level, _ error) {
		if ctx.Err() == nil {
			m.level = level
		}
	})
}

// replaceGame goes ahead, after asking if progress would be lost.
func (m *Machine) replaceGame(replace func()) {
	ask := func() { m.confirm(locale.ReplaceTitle, locale.ReplaceText.Say(), locale.ReplaceConfirm, replace) }
	switch files, settings, origin := m.Files, m.settings, m.session.Origin; {
	case !m.session.Unfinished():
		replace()
	case m.session.Unsaved():
		ask()
	default: // it was saved, but is the line still there?
		await(m, locale.ListReading, func(context.Context) (store.Contents, error) {
			return files.List(settings).Read()
		}, func(contents store.Contents, _ error) {
			if contents.Find(*origin) >= 0 {
				replace()
			} else {
				ask()
			}
		})
	}
}

// advance is the one way in which the board changes.
func (m *Machine) advance(game engine.Game, cursor engine.Cell) {
	solvedNow := game.Solved() && !m.session.Game.Solved()
	m.session.Game, m.session.Cursor = game, cursor
	Problems{Topic: PuzzleTopic}.apply(m)
	m.gameChanged()
	if solvedNow {
		m.congratulate()
	}
}

func (m *Machine) play(moves ...engine.Move) bool {
	game, changed := m.session.Game.Play(moves...)
	if changed {
		m.advance(game, m.session.Cursor)
	}
	return changed
}

func (m *Machine) moveCursor(to engine.Cell) {
	if to != m.session.Cursor {
		m.session.Cursor = to
		m.cursorMoved()
	}
}

// here returns the move that would leave the cursor's cell as it is.
func (m *Machine) here() engine.Move {
	return engine.Move{Cell: m.session.Cursor, Entry: m.session.Game.Entry(m.session.Cursor)}
}

func (m *Machine) onGiven() bool { return m.session.Game.Puzzle().IsGiven(m.session.Cursor) }

func (m *Machine) enter(d engine.Digit) {
	move := m.here()
	move.Digit = d
	m.play(move)
}

func (m *Machine) toggleMark() {
	move := m.here()
	move.Marked = !move.Marked
	m.play(move)
}

func (m *Machine) nextCell()   { m.moveCursor(m.session.Game.NextCell(m.session.Cursor)) }
func (m *Machine) nextNumber() { m.enter(m.session.Game.NextNumber(m.session.Cursor)) }
func (m *Machine) undo()       { m.travel(m.session.Game.Undo, locale.NothingToUndo) }
func (m *Machine) redo()       { m.travel(m.session.Game.Redo, locale.NothingToRedo) }

func (m *Machine) travel(step func() (engine.Game, engine.Cell, bool), atTheEnd locale.Message) {
	if game, at, changed := step(); changed {
		m.advance(game, at)
	} else {
		m.notify(atTheEnd.Say())
	}
}

// playEverywhere changes any cells in one step. It starts at the cursor, which
// so stays in place when the step is undone, if its cell changes.
func (m *Machine) playEverywhere(change func(*engine.Move)) bool {
	var moves []engine.Move
	for c := range m.session.Game.Puzzle().Shape().Cells() {
		moves = append(moves, engine.Move{Cell: c, Entry: m.session.Game.Entry(c)})
		change(&moves[c])
	}
	return m.play(slices.Concat(moves[m.session.Cursor:], moves[:m.session.Cursor])...)
}

func (m *Machine) reset() {
	givens := m.session.Game.Puzzle().Givens()
	if m.playEverywhere(func(move *engine.Move) {
		move.Entry = engine.Entry{Digit: givens[move.Cell], Marked: move.Marked && !m.settings.ClearMarksOnReset}
	}) {
		m.notify(locale.WasReset.Say())
	}
}

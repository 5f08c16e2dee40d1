package ui

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// editorScreen is for typing a puzzle in, or correcting one. The game waits
// below it, and keeps what was typed until it is played.
type editorScreen struct {
	draft   format.Record
	cursor  engine.Cell
	verdict *verdict // until the next change

	correcting bool         // it is from a file, and does not take the place of a typed one
	origin     *store.Entry // if that is the list
}

func (m *Machine) openEditor() {
	s := &editorScreen{draft: format.Record{Game: engine.NewDraft(engine.Classic(), nil), Draft: true}}
	if m.session.Typed != nil {
		s.draft = *m.session.Typed
	}
	numbers := s.draft.Game.Numbers()
	for c, d := range numbers { // typing goes on behind the last given
		if d != engine.Empty {
			s.cursor = engine.Cell(min(c+1, len(numbers)-1))
		}
	}
	m.closeAll()
	m.open(s)
}

// correct opens a puzzle that has not exactly one solution.
func (m *Machine) correct(faulty store.Session) {
	s := &editorScreen{draft: faulty.AsDraft(), correcting: true, origin: faulty.Origin}
	m.closeAll()
	m.open(s)
	s.check(m)
}

func (s *editorScreen) remember(*Machine) (restore func()) {
	before := *s
	return func() { *s = before }
}

func (s *editorScreen) position(*Machine) (engine.Game, engine.Cell) { return s.draft.Game, s.cursor }

func (s *editorScreen) change(m *Machine, game engine.Game, cursor engine.Cell) {
	s.draft.Game, s.cursor, s.verdict = game, cursor, nil
	if s.correcting {
		return
	}
	kept := s.draft
	if m.session.Typed = &kept; !game.Touched() {
		m.session.Typed = nil
	}
	m.gameChanged()
}

// put moves on, so that a puzzle can be typed row by row.
func (s *editorScreen) put(m *Machine, d engine.Digit) {
	game, _ := s.draft.Game.Play(engine.Move{Cell: s.cursor, Entry: engine.Entry{Digit: d}})
	s.change(m, game, min(s.cursor+1, engine.Cell(game.Puzzle().Shape().Area()-1)))
}

// erase empties the cursor's cell or, as Backspace does, the one before.
func (s *editorScreen) erase(m *Machine) {
	at := s.cursor
	if s.draft.Game.Entry(at).Digit == engine.Empty {
		at = max(0, at-1)
	}
	game, _ := s.draft.Game.Play(engine.Move{Cell: at})
	s.change(m, game, at)
}

func (s *editorScreen) undo(m *Machine) {
	if game, at, changed := s.draft.Game.Undo(); changed {
		s.change(m, game, at)
	} else {
		m.notify(locale.NothingToUndo.Say())
	}
}

func (s *editorScreen) clear(m *Machine) {
	var moves []engine.Move
	for c := range s.draft.Game.Puzzle().Shape().Cells() {
		moves = append(moves, engine.Move{Cell: c})
	}
	game, _ := s.draft.Game.Play(moves...)
	s.change(m, game, 0)
}

func (s *editorScreen) leave(m *Machine) {
	if _, _, changed := s.draft.Game.Undo(); changed && s.correcting {
		m.confirm(locale.DiscardTitle, locale.DiscardText.Say(), locale.Discard, func() { m.close(s) })
	} else {
		m.close(s)
	}
}

func (s *editorScreen) colours(*Machine) colours {
	return colours{{locale.CheckPuzzle, s.check}, {locale.Play, s.play}, {locale.Undo, s.undo}, {locale.Close, s.leave}}
}

func (s *editorScreen) info(m *Machine) { s.check(m) }

func (s *editorScreen) pad(m *Machine, pad *padScreen) ([][]item, locale.Message) {
	closing := func(label locale.Message, run func(*Machine)) item {
		return item{label, func(m *Machine) { m.close(pad); run(m) }}
	}
	return [][]item{
		{closing(locale.LeaveEmpty, func(m *Machine) { s.put(m, engine.Empty) }), {locale.Undo, s.undo}, closing(locale.Close, func(*Machine) {})},
		{closing(locale.Play, s.play), closing(locale.Check, s.check)},
		{closing(locale.ClearAll, s.clear), closing(locale.ToTheGame, s.leave)},
	}, locale.PadHelp
}

func (s *editorScreen) press(m *Machine, p remote.Press) {
	switch rows, columns := direction(p.Key); {
	case rows != 0 || columns != 0:
		s.cursor = m.stepped(s.draft.Game.Puzzle().Shape(), s.cursor, rows, columns)
	case p.Key == remote.OK:
		m.openPad(s)
	case p.Key == remote.Back:
		s.leave(m)
	case p.Text == '.':
		s.put(m, engine.Empty)
	default:
		m.write(s, p.Key)
	}
}

func (s *editorScreen) show(m *Machine, v *view.View) {
	game := s.draft.Game
	v.Board, v.Keys = boardOf(game, setup.Settings{}), s.colours(m).labels()
	v.Board.Cursor = s.cursor
	givens, open := 0, 0
	for c := range v.Board.Shape.Cells() {
		switch cell := &v.Board.Cells[c]; {
		case cell.Digit != engine.Empty:
			givens++
			if cell.Tone = view.Given; game.Incorrect(c) {
				cell.Tone, cell.Incorrect = view.Incorrect, true
			}
		case s.verdict != nil && s.verdict.options != nil && s.verdict.options[c].Len() > 1:
			open, cell.Tone, cell.Notes = open+1, view.Ambiguous, s.verdict.options[c]
		}
	}
	v.Panel = view.Panel{Title: locale.EnterPuzzle.Say(), Subtitle: dotted(locale.Givens(givens), s.draft.Description), Narrow: true}
	v.Panel.Note.Text = locale.EditorHelp.Say()
	switch verdict := s.verdict; {
	case verdict == nil:
		v.Panel.Cards = []view.Card{{Text: locale.EditorText.Say()}}
	case verdict.err == nil:
		v.Panel.Cards = []view.Card{{Text: locale.OneSolution.Say(locale.LevelName(verdict.level))}}
	default:
		if v.Panel.Cards = []view.Card{{Text: locale.Sentence(verdict.err), Warning: true}}; open > 0 {
			v.Panel.Cards = append(v.Panel.Cards, view.Card{Text: locale.CellsDiffer.Say(open)})
		}
	}
}

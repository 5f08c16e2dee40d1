package ui

import (
	"cmp"
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

// listScreen shows the sudoku-list, with the focused puzzle on the board.
type listScreen struct {
	entries []store.Entry // Close follows them
	focus   rowFocus
	loaded  bool
	err     error
	typed   []remote.Press // before the list was there; they count afterwards
}

func (m *Machine) openList() {
	s := &listScreen{}
	m.open(s)
	s.read(m)
}

func (s *listScreen) read(m *Machine) {
	files, settings := m.Files, m.settings
	start(m, ListLane, func() ([]store.Entry, error) { return files.List(settings).Read() }, func(entries []store.Entry, err error) {
		if err != nil {
			m.Warn(err.Error())
		}
		// The focus stays with its puzzle when lines come or go above it.
		if e, ok := s.entry(); ok && (int(s.focus) >= len(entries) || !entries[s.focus].Same(e)) {
			if i := slices.IndexFunc(entries, e.Same); i >= 0 {
				s.focus = rowFocus(i)
			}
			s.focus = rowFocus(clamp(int(s.focus), len(entries)-1))
		}
		typed := s.typed
		*s = listScreen{entries: entries, focus: min(s.focus, rowFocus(len(entries))), loaded: true, err: err}
		if m.top() == screen(s) {
			for _, p := range typed {
				m.press(p)
			}
		}
	})
}

func (s *listScreen) entry() (store.Entry, bool) {
	if int(s.focus) >= len(s.entries) {
		return store.Entry{}, false
	}
	return s.entries[s.focus], true
}

func (s *listScreen) colours() colours {
	c := colours{3: {locale.Close, func(m *Machine) { m.close(s) }}}
	if e, ok := s.entry(); ok {
		c[0] = item{locale.Edit, func(m *Machine) { m.describeEntry(e) }}
		c[1] = item{locale.Load, func(m *Machine) { m.loadEntry(e) }}
		c[2] = item{locale.Delete, func(m *Machine) { m.deleteEntry(e) }}
	}
	return c
}

func (s *listScreen) press(m *Machine, p remote.Press) {
	e, onEntry := s.entry()
	switch n, isDigit := p.Key.Digit(); {
	case p.Key == remote.Back, p.Key == remote.Blue:
		m.close(s)
	case !s.loaded:
		s.typed = append(s.typed, p)
	case p.Key == remote.OK && onEntry:
		m.loadEntry(e)
	case p.Key == remote.OK:
		m.close(s)
	case isDigit && n >= 1 && n <= len(s.entries):
		s.focus = rowFocus(n - 1)
		m.loadEntry(s.entries[n-1])
	case p.Key == remote.Right:
		if onEntry && !p.Repeat {
			s.openActions(m, e)
		}
	case p.Key == remote.Left && s.focus == 0 && !p.Repeat:
		s.focus = rowFocus(len(s.entries)) // Right is taken, so Left also leads to the far end
	case !s.focus.move(p.Key, len(s.entries)+1):
		s.colours().press(m, p.Key)
	}
}

func (s *listScreen) openActions(m *Machine, e store.Entry) {
	c := s.colours()
	m.open(&menuScreen{
		title: locale.ListTitle, card: view.Card{Text: nameOf(e)}, colours: c,
		items: []item{c[1], {locale.EditDescription, c[0].run}, c[2], {label: locale.Cancel}},
	})
}

func (s *listScreen) show(m *Machine, v *view.View) {
	v.Board, v.Keys = emptyBoard(), s.colours().labels()
	v.Panel = view.Panel{Title: locale.ListTitle.Say()}
	switch {
	case !s.loaded:
		v.Panel.Cards = []view.Card{{Text: locale.ListReading.Say()}}
	case s.err != nil:
		v.Panel.Cards = []view.Card{{Text: s.err.Error(), Warning: true}}
	case len(s.entries) == 0:
		v.Panel.Cards = []view.Card{{Text: locale.ListEmpty.Say()}}
	default:
		v.Panel.Subtitle = locale.ListHelp.Say()
	}
	s.focus.show(&v.Panel, len(s.entries)+1, s.row)
	switch e, ok := s.entry(); {
	case ok && e.Err != nil:
		v.Panel.Note = view.Card{Text: locale.BadLineReason.Say(e.Line, e.Err), Warning: true}
	case ok:
		v.Board = boardOf(e.Game, m.settings)
		v.Panel.Note.Text = locale.GivensCount.Say(e.Game.Puzzle().GivensCount())
		if e.Elapsed > 0 {
			v.Panel.Note.Text += " · " + clockFace(e.Elapsed)
		}
		v.Panel.Note.Text += " · " + nameOf(e)
	}
}

func (s *listScreen) row(i int) view.Row {
	if i == len(s.entries) {
		return view.Row{Label: locale.Close.Say()}
	}
	e := s.entries[i]
	row := view.Row{Number: strconv.Itoa(i + 1), Label: nameOf(e), More: true}
	switch {
	case e.Err != nil:
		row.Value, row.Warning = locale.BadLine.Say(), true
	case e.Game.Solved():
		row.Value = locale.Solved.Say()
	case e.Game.Touched():
		row.Value = locale.Progress.Say(percentFilled(e.Game))
	}
	return row
}

func nameOf(e store.Entry) string { return cmp.Or(e.Description, locale.NoDescription.Say()) }

func percentFilled(game engine.Game) int {
	puzzle, filled := game.Puzzle(), 0
	for c := range puzzle.Shape().Cells() {
		if !puzzle.IsGiven(c) && game.Entry(c).Digit != engine.Empty {
			filled++
		}
	}
	return 100 * filled / (puzzle.Shape().Area() - puzzle.GivensCount())
}

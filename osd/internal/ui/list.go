package ui

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

// listScreen shows the sudoku-list, with the focused puzzle on the board.
type listScreen struct {
	selection // Close follows its entries
	focus     rowFocus
	sought    *int // the entry to focus once the filter has come that far
	loaded    bool
	err       error
	typed     []remote.Press // before the list was there; they count afterwards

	ctx     context.Context // ends the grading
	cancel  context.CancelFunc
	grading bool
}

func (m *Machine) openList() { m.openListAt(nil) }

// openListAt focuses an entry, whatever the filter was, unless that is nil.
func (m *Machine) openListAt(e *store.Entry) {
	s := &listScreen{}
	if s.ctx, s.cancel = context.WithCancel(m.Context); e != nil {
		m.listFilter = filter{}
	}
	m.open(s)
	s.read(m, func(contents store.Contents) int {
		if e == nil {
			return 0
		}
		return max(0, contents.Find(*e))
	})
}

func (s *listScreen) closing() { s.cancel() }

// reread keeps the focus with its puzzle when lines come or go above it.
func (s *listScreen) reread(m *Machine) {
	s.read(m, func(contents store.Contents) int {
		e, ok := s.entry()
		if !ok && s.Len() > 0 {
			return contents.Len()
		}
		if i := contents.Find(e); i >= 0 {
			return i
		}
		return min(s.index(), contents.Len()-1)
	})
}

func (s *listScreen) read(m *Machine, focus func(store.Contents) int) {
	files, settings := m.Files, m.settings
	start(m, ListLane, func() (store.Contents, error) { return files.List(settings).Read() }, func(contents store.Contents, err error) {
		if err != nil {
			m.Warn(err.Error())
		}
		typed := s.typed
		s.loaded, s.err, s.typed = true, err, nil
		s.showFrom(m, contents, focus(contents))
		if m.top() == screen(s) {
			for _, p := range typed {
				m.press(p)
			}
		}
	})
}

// showFrom filters anew, and focuses the first entry from an index on.
func (s *listScreen) showFrom(m *Machine, contents store.Contents, index int) {
	s.selection, s.focus, s.sought = selection{Contents: contents, filter: m.listFilter}, 0, &index
	s.update(m)
}

func (s *listScreen) update(m *Machine) {
	if s.sift(m.grades); s.sought != nil {
		at, _ := slices.BinarySearch(s.shown, *s.sought)
		if at < len(s.shown) || *s.sought >= s.Len() {
			s.sought = nil
		} else {
			at = max(0, at-1) // the nearest so far
		}
		s.focus = rowFocus(at)
	}
	s.grade(m)
}

// index returns the focused entry's place in the whole list, or that of Close.
func (s *listScreen) index() int {
	if int(s.focus) >= len(s.shown) {
		return s.Len()
	}
	return s.shown[s.focus]
}

func (s *listScreen) entry() (store.Entry, bool) {
	if s.index() == s.Len() {
		return store.Entry{}, false
	}
	return s.Entry(s.index()), true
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
	s.sought = nil
	switch n, isDigit := p.Key.Digit(); {
	case p.Key == remote.Back, p.Key == remote.Blue:
		m.close(s)
	case !s.loaded:
		s.typed = append(s.typed, p)
	case p.Key == remote.OK && onEntry:
		m.loadEntry(e)
	case p.Key == remote.OK:
		m.close(s)
	case isDigit && n >= 1 && n <= s.Len():
		if at, shows := slices.BinarySearch(s.shown, n-1); shows {
			s.focus = rowFocus(at)
			m.loadEntry(s.Entry(n - 1))
		}
	case s.Len() > 0 && (isDigit && n == 0 || p.Key == remote.Info):
		s.openFinder(m)
	case p.Key == remote.Right:
		if !p.Repeat {
			s.openActions(m)
		}
	case p.Key == remote.Left && s.focus == 0 && !p.Repeat:
		s.focus = rowFocus(len(s.shown)) // Right is taken, so Left also leads to the far end
	case !s.focus.move(p.Key, len(s.shown)+1):
		s.colours().press(m, p.Key)
	}
	s.grade(m)
}

func (s *listScreen) openActions(m *Machine) {
	c := s.colours()
	menu := &menuScreen{title: locale.ListTitle, colours: c}
	if e, ok := s.entry(); ok {
		menu.cards, menu.items = []view.Card{{Text: nameOf(e)}}, []item{c[1], {locale.EditDescription, c[0].run}, c[2]}
	}
	if s.Len() > 0 {
		menu.items = append(menu.items, item{locale.FindLong, s.openFinder})
	}
	menu.items = append(menu.items, item{locale.ImportLong, func(m *Machine) { m.close(s); m.openImport() }}, item{label: locale.Cancel})
	m.open(menu)
}

func (s *listScreen) show(m *Machine, v *view.View) {
	v.Board, v.Keys = emptyBoard(), s.colours().labels()
	v.Panel = view.Panel{Title: locale.ListTitle.Say(), Subtitle: s.subtitle()}
	switch {
	case !s.loaded:
		v.Panel.Cards = []view.Card{{Text: locale.ListReading.Say()}}
	case s.err != nil:
		v.Panel.Cards = []view.Card{{Text: locale.Sentence(s.err), Warning: true}}
	case s.Len() == 0:
		v.Panel.Cards = []view.Card{{Text: locale.ListEmpty.Say()}}
	case len(s.shown) == 0 && s.sifted == s.Len():
		v.Panel.Cards = []view.Card{{Text: locale.NoneFits.Say()}}
	}
	s.focus.show(&v.Panel, len(s.shown)+1, func(i int) view.Row { return s.row(m, i) })
	switch e, ok := s.entry(); {
	case ok && e.Err != nil:
		v.Panel.Note = view.Card{Text: locale.BadLineReason.Say(e.Line, e.Err), Warning: true}
	case ok:
		v.Board = boardOf(e.Game, m.settings)
		played := ""
		if e.Elapsed > 0 {
			played = clockFace(e.Elapsed)
		}
		v.Panel.Note.Text = dotted(locale.Givens(e.Game.Puzzle().GivensCount()), played, nameOf(e))
	}
}

func (s *listScreen) subtitle() string {
	if s.filter == (filter{}) {
		return locale.ListHelp.Say()
	}
	level, unsolved, count := "", "", locale.SomeOf.Say(len(s.shown), s.Len())
	if s.level != logic.Any {
		level = locale.LevelName(s.level)
	}
	if s.unsolved {
		unsolved = locale.Unsolved.Say()
	}
	if s.sifted < s.Len() {
		count = locale.Grading.Say(100 * s.sifted / s.Len())
	}
	return dotted(level, unsolved, count)
}

func (s *listScreen) row(m *Machine, at int) view.Row {
	if at == len(s.shown) {
		return view.Row{Label: locale.Close.Say(), More: true}
	}
	i := s.shown[at]
	e := s.Entry(i)
	row := view.Row{Number: strconv.Itoa(i + 1), Label: nameOf(e), More: true}
	if e.Err != nil {
		row.Value, row.Warning = locale.BadLine.Say(), true
		return row
	}
	level, progress := "", locale.Solved.Say()
	if graded, known := m.grades[s.ID(i)]; known && graded == logic.Any {
		level, row.Warning = locale.Faulty.Say(), true
	} else if known {
		level = locale.LevelName(graded)
	}
	if !e.Game.Solved() {
		progress = locale.Progress.Say(percentFilled(e.Game))
	}
	row.Label, row.Value = dotted(locale.KindName(e.Game.Puzzle().Shape().Kind()), row.Label), dotted(level, progress)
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
	return 100 * filled / max(1, puzzle.Shape().Area()-puzzle.GivensCount())
}

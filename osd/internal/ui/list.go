package ui

import (
	"context"
	"slices"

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

// openList starts at the top, as the plug-in does. If the game's entry lies
// beyond the first page it starts there, so that one can work through a collection.
func (m *Machine) openList() { m.openListAt(m.session.Origin, view.PageRows) }

// openListAt focuses an entry, unless that is nil or among the first few.
func (m *Machine) openListAt(e *store.Entry, few int) {
	s := &listScreen{}
	s.ctx, s.cancel = context.WithCancel(m.Context)
	m.open(s)
	s.read(m, func(contents store.Contents) int {
		if e != nil {
			if i := contents.Find(*e); i >= few {
				return i
			}
		}
		return 0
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
	case p.Key == remote.Right && !p.Repeat:
		s.openActions(m)
	case p.Key == remote.Left && s.focus == 0 && !p.Repeat:
		s.focus = rowFocus(len(s.shown)) // Right is taken, so Left also leads to the far end
	case !s.focus.move(p.Key, len(s.shown)+1):
		s.colours().press(m, p.Key)
	}
	s.grade(m)
}

func (s *listScreen) openActions(m *Machine) {
	c := s.colours()
	menu := &menuScreen{title: locale.ListTitle, colours: c, turn: func() { s.press(m, remote.Press{Key: remote.PageDown}) }}
	if e, ok := s.entry(); ok {
		menu.cards, menu.items = []view.Card{{Text: nameOf(e)}}, []item{c[1], {locale.EditDescription, c[0].run}, c[2]}
	}
	if s.Len() > 0 {
		menu.items = append(menu.items, item{locale.FindLong, s.openFinder})
	}
	menu.items = append(menu.items, item{locale.ImportLong, func(m *Machine) { m.close(s); m.openImport() }}, item{label: locale.Cancel})
	m.open(menu)
}

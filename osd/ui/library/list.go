// Package library has the screens for the sudoku-list, and for files on their way in and out.
package library

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

// listScreen shows the sudoku-list, with the focused puzzle on the board.
type listScreen struct {
	host      *host.Host
	selection // the Close row follows its entries
	focus     widget.RowFocus
	sought    *int // the entry to focus once the filter has come that far
	loaded    bool
	canUndo   bool // a deletion
	err       error
	typed     []remote.Press // pressed while the list was loading; replayed afterwards

	ctx     context.Context // ends the grading
	cancel  context.CancelFunc
	grading bool
}

// OpenList starts at the top, as the plug-in does. If the game's entry lies
// beyond the first page it starts there, so that one can work through a collection.
func OpenList(h *host.Host) { openListAt(h, h.Match.Session().Origin, view.PageRows) }

// openListAt opens the list with the focus on e, or at the top if e is nil or its index is below few.
func openListAt(h *host.Host, e *store.Entry, few int) {
	s := &listScreen{host: h}
	s.ctx, s.cancel = context.WithCancel(h.Context)
	h.Open(s)
	focus := func(contents store.Contents) int {
		if e == nil {
			return 0
		}
		if i := contents.Find(*e); i >= few {
			return i
		}
		return 0
	}
	hub.Start(h.Hub, hub.GameQueue, progressReader(h), func(progress store.Progress, err error) {
		if err != nil {
			h.Notify(locale.Sentence(err))
		}
		s.progress = progress
		s.read(focus)
	})
}

func (s *listScreen) Closed() { s.cancel() }

// ListChanged keeps the focus with its puzzle when lines come or go above it.
func (s *listScreen) ListChanged() {
	s.read(func(contents store.Contents) int {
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

func (s *listScreen) read(focus func(store.Contents) int) {
	h := s.host
	list := s.host.List()
	var canUndo bool
	read := func() (store.Contents, error) {
		canUndo = list().CanUndelete()
		contents, err := list().Read()
		return contents, cmp.Or(err, list().Absence())
	}
	hub.Start(h.Hub, hub.ListQueue, read, func(contents store.Contents, err error) {
		if err != nil {
			h.Warn(err.Error())
		}
		typed := s.typed
		s.loaded = true
		s.canUndo = canUndo
		s.err = err
		s.typed = nil
		s.showFrom(contents, focus(contents))
		if h.Top() == widget.Screen(s) {
			for _, p := range typed {
				h.Replay(p)
			}
		}
	})
}

// showFrom filters again, and focuses the first shown entry at or after an index.
func (s *listScreen) showFrom(contents store.Contents, index int) {
	s.selection = selection{Contents: contents, Filter: s.host.Filter, progress: s.progress}
	s.shown = make([]int, 0, contents.Len())
	s.focus = 0
	s.sought = &index
	s.update()
}

func (s *listScreen) update() {
	s.sift(s.host.Grades)
	if s.sought != nil {
		s.seek(*s.sought)
	}
	s.grade()
}

func (s *listScreen) seek(index int) {
	at, _ := slices.BinarySearch(s.shown, index)
	if at < len(s.shown) || index >= s.Len() {
		s.sought = nil
	} else {
		at = max(0, at-1) // the nearest so far
	}
	s.focus = widget.RowFocus(at)
}

// index returns the focused entry's index in the whole list, or the list's length on Close.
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
	return s.entryAt(s.index()), true
}

func (s *listScreen) colours() widget.Colours {
	h := s.host
	c := widget.Colours{widget.Blue: widget.Do(locale.Close, h.Closer(s))}
	if e, ok := s.entry(); ok {
		c[widget.Red] = widget.Do(editText, func() { describeEntry(h, e) })
		c[widget.Green] = widget.Do(locale.Load, func() { loadEntry(h, e) })
		c[widget.Yellow] = widget.Do(locale.Delete, func() { deleteEntry(h, e) })
	}
	return c
}

func (s *listScreen) Press(p remote.Press) {
	e, onEntry := s.entry()
	s.sought = nil
	switch n, isDigit := p.Key.Digit(); {
	case p.Key == remote.Back, p.Key == remote.Blue:
		s.host.Close(s)
	case !s.loaded:
		s.typed = append(s.typed, p)
	case p.Key == remote.OK && onEntry:
		loadEntry(s.host, e)
	case p.Key == remote.OK:
		s.host.Close(s)
	case isDigit && n >= 1 && n <= s.Len():
		s.loadIfShown(n - 1)
	case s.Len() > 0 && (isDigit && n == 0 || p.Key == remote.Info):
		s.openFinder()
	case p.Key == remote.Right && !p.Repeat:
		s.openActions()
	case p.Key == remote.Left && s.focus == 0 && !p.Repeat:
		s.focus = widget.RowFocus(len(s.shown)) // Right is taken, so Left also leads to the far end
	case widget.Moves(p.Key):
		s.focus.Move(p.Key, len(s.shown)+1)
	default:
		s.colours().Press(p.Key)
	}
	s.grade()
}

func (s *listScreen) loadIfShown(index int) {
	if at, shows := slices.BinarySearch(s.shown, index); shows {
		s.focus = widget.RowFocus(at)
		loadEntry(s.host, s.entryAt(index))
	}
}

func (s *listScreen) openActions() {
	c := s.colours()
	menu := &widget.Menu{Title: listTitle, Colours: c, Turn: func() { s.Press(remote.Press{Key: remote.PageDown}) }}
	if e, ok := s.entry(); ok {
		menu.Cards = widget.Says(nameOf(e))
		menu.Items = []widget.Item{c[widget.Green], widget.Do(editDescriptionText, c[widget.Red].Run), c[widget.Yellow]}
	}
	if s.canUndo {
		menu.Items = append(menu.Items, widget.Do(undoDeletionText, s.undoDeletion))
	}
	if s.Len() > 0 {
		menu.Items = append(menu.Items, widget.Do(findLongText, s.openFinder))
	}
	bringIn := widget.Do(locale.ImportLong, func() {
		s.host.Close(s)
		OpenImport(s.host)
	})
	menu.Items = append(menu.Items, bringIn, widget.Cancel)
	s.host.OpenMenu(menu)
}

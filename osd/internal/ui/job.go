package ui

import (
	"context"
	"time"

	"tvsudoku/engine/format"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Files is the machine's way to the disk. Only jobs call it.
type Files interface {
	SaveGame(store.Session) error
	SaveSettings(s setup.Settings, changed []*setup.Setting) (setup.Reading, error)
	List(setup.Settings) List
	// FindFonts gets the slow first look at the installed fonts over with.
	FindFonts()
}

// A List is the sudoku-list, as store.List keeps it.
type List interface {
	Read() ([]store.Entry, error)
	Save(game format.Record, over *store.Entry) (store.Entry, error)
	Describe(e store.Entry, description string) (store.Entry, error)
	Delete(store.Entry) error
}

// A Job is work that must not hold up the keys. It does not touch the machine.
type Job struct {
	Lane Lane
	Run  func() Event
}

// A Lane orders jobs. Those of one file run one after another, and are finished
// before the program ends.
type Lane uint8

// The lanes.
const (
	Unordered Lane = iota
	GameLane
	ListLane
	SettingsLane
)

// finished is the event that carries a job's result back.
type finished func()

func (f finished) apply(*Machine) { f() }

// start has work done beside the loop, and passes its result to done on the loop.
func start[T any](m *Machine, lane Lane, work func() (T, error), done func(T, error)) {
	m.jobs = append(m.jobs, Job{lane, func() Event {
		result, err := work()
		return finished(func() { done(result, err) })
	}})
}

// await is start for work that the player waits for, and may cancel.
func await[T any](m *Machine, what locale.Message, work func(context.Context) (T, error), done func(T, error)) {
	ctx, cancel := context.WithCancel(m.Context)
	w := &waitScreen{what: what, cancel: cancel, showAt: m.now.Add(patience)}
	m.open(w)
	start(m, Unordered, func() (T, error) { return work(ctx) }, func(result T, err error) {
		if ctx.Err() != nil {
			return
		}
		m.close(w)
		done(result, err)
		for _, p := range w.typed {
			m.press(p)
		}
	})
}

// patience is how long a wait stays unseen, so that a quick one does not flicker.
const patience = 250 * time.Millisecond

// A waitScreen stands for awaited work. Closing it cancels the work.
type waitScreen struct {
	what   locale.Message
	cancel context.CancelFunc
	showAt time.Time      // zero once it shows
	typed  []remote.Press // while it was unseen; they count afterwards
}

func (w *waitScreen) deadline() time.Time { return w.showAt }
func (w *waitScreen) expire(*Machine)     { w.showAt, w.typed = time.Time{}, nil }

func (w *waitScreen) press(m *Machine, p remote.Press) {
	switch {
	case !w.showAt.IsZero():
		w.typed = append(w.typed, p)
	case p.Key == remote.OK || p.Key == remote.Back || p.Key == remote.Blue:
		m.close(w)
		if m.session == nil {
			m.leave()
		}
	}
}

func (w *waitScreen) show(_ *Machine, v *view.View) {
	if w.showAt.IsZero() {
		v.Panel = view.Panel{
			Title: locale.PleaseWait.Say(),
			Cards: []view.Card{{Text: w.what.Say()}},
			Rows:  []view.Row{{Label: locale.Cancel.Say(), Focus: true}},
		}
		v.Keys = [4]string{3: locale.Cancel.Say()}
	}
}

package ui

import (
	"context"
	"math"
	"time"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// beat is how long a wait stays unseen, so that a quick one does not flicker,
// and then how often its bar moves.
const beat = 250 * time.Millisecond

// A waitScreen stands for work that the player waits for. Closing it cancels the work.
type waitScreen struct {
	what, leave locale.Message
	detail      func() string // how far it has come, if that is known
	cancel      func()
	since       time.Time
	beats       time.Duration
	typed       []remote.Press // while it was unseen; they count afterwards
}

func (m *Machine) openWait(what locale.Message, cancel func()) *waitScreen {
	w := &waitScreen{what: what, leave: locale.Cancel, cancel: cancel, since: m.now}
	m.open(w)
	return w
}

// end closes the screen for work that is finished, and goes on with done.
func (w *waitScreen) end(m *Machine, done func()) {
	m.close(w)
	done()
	for _, p := range w.typed {
		m.press(p)
	}
}

// await is start for work that the player waits for, and may cancel.
func await[T any](m *Machine, what locale.Message, work func(context.Context) (T, error), done func(T, error)) *waitScreen {
	return awaitIn(m, Unordered, what, work, done)
}

func awaitIn[T any](m *Machine, lane Lane, what locale.Message, work func(context.Context) (T, error), done func(T, error)) *waitScreen {
	ctx, cancel := context.WithCancel(m.Context)
	w := m.openWait(what, cancel)
	start(m, lane, func() (T, error) { return work(ctx) }, func(result T, err error) {
		if ctx.Err() == nil {
			w.end(m, func() { done(result, err) })
		}
	})
	return w
}

// awaitWrite is await for a write, which goes on when the player stops waiting.
// Its summary then comes as a notice, in place of done.
func awaitWrite(m *Machine, lane Lane, failure locale.Message, write func() (summary string, err error), done func(summary string)) {
	left := false
	w := m.openWait(locale.Writing, func() { left = true })
	w.leave = locale.Close
	start(m, lane, write, func(summary string, err error) {
		switch {
		case left && err != nil:
			m.failInPassing(failure, err)
		case left:
			m.notify(summary)
		case err != nil:
			w.end(m, func() { m.failWith(failure, err) })
		default:
			w.end(m, func() { done(summary) })
		}
	})
}

func (w *waitScreen) closing() { w.cancel() }

func (w *waitScreen) deadline() time.Time { return w.since.Add((w.beats + 1) * beat) }
func (w *waitScreen) expire(m *Machine)   { w.beats, w.typed = m.now.Sub(w.since)/beat, nil }

func (w *waitScreen) press(m *Machine, p remote.Press) {
	switch {
	case p.Key == remote.Back && m.session != nil, w.beats > 0 && (p.Key == remote.OK || p.Key == remote.Back || p.Key == remote.Blue):
		m.close(w)
		if m.session == nil {
			m.leave()
		}
	case w.beats == 0:
		w.typed = append(w.typed, p)
	}
}

func (w *waitScreen) show(_ *Machine, v *view.View) {
	if w.beats == 0 {
		return
	}
	const sweep = 8 // beats, each way
	v.Keys = [4]string{3: w.leave.Say()}
	v.Panel = view.Panel{
		Title: locale.PleaseWait.Say(), Corner: clockFace(w.beats * beat),
		Cards: []view.Card{{Text: w.what.Say()}},
		Pulse: max(0.01, 1-math.Abs(float64(w.beats%(2*sweep))/sweep-1)),
		Rows:  []view.Row{{Label: w.leave.Say(), Focus: true}},
	}
	if w.detail != nil {
		v.Panel.Subtitle = w.detail()
	}
}

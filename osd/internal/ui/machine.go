// Package ui is the state machine: events go in, and a view and jobs come out.
// It knows no device, file or pixel, and it does not read the time.
package ui

import (
	"context"
	"slices"
	"time"
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Config is what a Machine needs from outside.
type Config struct {
	Context  context.Context // ends the jobs that can be cancelled
	Files    Files
	Seed     engine.Seed
	Language setup.Language    // unless the settings name one
	Ahead    bool              // the next puzzle is made before it is asked for
	Service  bool              // the player cannot quit, only go to standby
	Warn     func(text string) // hears each problem that the screen shows
}

// A Machine is the whole state of the running game. One goroutine owns it.
type Machine struct {
	Config
	table    setup.Table
	settings setup.Settings
	surface  Surface

	session     *store.Session // nil until the first puzzle is there
	next        *nextPuzzle
	level       logic.Level    // of the session's puzzle, once it is known
	helped      *engine.Game   // the position of the last hint
	noting      bool           // digits make notes
	screens     []screen       // the open ones above the board, the top one last
	faulty      *store.Session // it opens in the editor once there is a game below
	grades      map[store.Key]logic.Level
	listFilter  filter
	stopGrading context.CancelFunc
	listInDoubt bool // setup.toml may mean another list than the one in force
	storing     int  // writes of the settings under way
	tens        tens
	messages
	autosave
	rest
	strangeKeys int // presses in a row of buttons without a meaning

	now, lastKey time.Time
	jobs         []Job
	done         bool
}

// A screen takes the keys while it is on top. It draws over the view of the
// screens below it, so it keeps their board unless it has its own.
type screen interface {
	press(*Machine, remote.Press)
	show(*Machine, *view.View)
}

// A timed screen is woken when its deadline, unless that is zero, has passed.
type timed interface {
	deadline() time.Time
	expire(*Machine)
}

// A working screen has jobs that end with it.
type working interface{ closing() }

// A typing screen takes letters as text.
type typing interface{ typing() }

// A listening screen gets every button as it is, even Power and unknown ones.
type listening interface{ listening() }

// New returns a machine that waits for its Start event.
func New(config Config) *Machine {
	locale.Use(config.Language)
	return &Machine{Config: config, table: Table(), settings: setup.Defaults(), grades: map[store.Key]logic.Level{}}
}

// Update takes one event and returns the work that it calls for. The caller
// runs each job beside the loop, and passes its result to Update.
func (m *Machine) Update(now time.Time, e Event) []Job {
	m.advanceClock(now)
	if s, ok := m.top().(timed); ok && m.due(s.deadline()) {
		s.expire(m)
	}
	if m.due(m.noticeUntil) {
		m.clearNotice()
	}
	e.apply(m)
	m.saveIfDue()
	jobs := m.jobs
	m.jobs = nil
	return jobs
}

// Wake returns when the machine next needs a Tick, or the zero time for never.
func (m *Machine) Wake() time.Time {
	times := []time.Time{m.nextSecond(), m.noticeUntil, m.saveDeadline(), m.nextShade()}
	if s, ok := m.top().(timed); ok {
		times = append(times, s.deadline())
	}
	if times = slices.DeleteFunc(times, time.Time.IsZero); len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

// View returns the screen as it is now.
func (m *Machine) View() view.View {
	v := view.View{Style: m.style(m.settings)}
	boardScreen{}.show(m, &v)
	for _, s := range m.screens {
		s.show(m, &v)
	}
	if m.notice != "" {
		v.Panel.Note = view.Card{Text: m.notice}
	}
	m.showRest(&v)
	return v
}

// Settings returns the settings in force.
func (m *Machine) Settings() setup.Settings { return m.settings }

// Done reports whether the player has quit.
func (m *Machine) Done() bool { return m.done }

var keyLetters = map[rune]remote.Key{'r': remote.Red, 'g': remote.Green, 'y': remote.Yellow, 'b': remote.Blue, '?': remote.Info}

func (m *Machine) press(p remote.Press) {
	// Someone who presses keys at a black TV must not be playing blind.
	if m.done || m.surface.Hidden && p.Key != remote.Power || m.wakes(p) {
		return
	}
	if _, ok := m.top().(typing); !ok && p.Key == remote.None {
		p.Key = keyLetters[unicode.ToLower(p.Text)]
	}
	if _, isDigit := p.Key.Digit(); !isDigit {
		m.tens = tens{}
	}
	m.clearNotice()
	if _, ok := m.top().(listening); ok {
		m.top().press(m, p)
		return
	}
	if p.Key == remote.None && p.Text == 0 {
		m.strangeKey(p.Button)
		return
	}
	m.strangeKeys = 0
	Problems{Topic: RemoteTopic}.apply(m) // whatever is wrong, some remote works
	switch {
	case p.Key == remote.Power:
		m.leave()
	case p.Key == remote.Menu && m.onGamePad():
		m.openCommands()
	case p.Key == remote.Menu && len(m.screens) > 0 && m.session != nil:
		m.closeAll()
	default:
		m.top().press(m, p)
	}
}

func (m *Machine) quit() {
	if !m.done {
		m.done = true
		m.saveNow()
	}
}

func (m *Machine) due(deadline time.Time) bool { return !deadline.IsZero() && !m.now.Before(deadline) }

func (m *Machine) top() screen {
	if len(m.screens) == 0 {
		return boardScreen{}
	}
	return m.screens[len(m.screens)-1]
}

func (m *Machine) open(s screen) { m.screens = append(m.screens, s) }

// close removes a screen, if it is still open, and all above it.
func (m *Machine) close(s screen) {
	if i := slices.Index(m.screens, s); i >= 0 {
		m.closeFrom(i)
	}
}

func (m *Machine) closeAll() { m.closeFrom(0) }

func (m *Machine) closeFrom(i int) {
	for _, s := range m.screens[i:] {
		if w, ok := s.(working); ok {
			w.closing()
		}
	}
	m.screens = slices.Delete(m.screens, i, len(m.screens))
}

// find returns the open screen of a type.
func find[S screen](m *Machine) (found S, ok bool) {
	for _, s := range m.screens {
		if found, ok = s.(S); ok {
			break
		}
	}
	return found, ok
}

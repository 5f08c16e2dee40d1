// Package ui is the state machine: events go in, and a view and jobs come out.
// It holds the stack of screens and wires their areas together; the screens
// themselves are in the packages below it. It knows no device, file or pixel, and
// it does not read the time.
package ui

import (
	"context"
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/daily"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/play"
	"tvsudoku/internal/osd/ui/board"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/pairing"
	"tvsudoku/internal/osd/ui/statistics"
	"tvsudoku/internal/osd/ui/widget"
	"tvsudoku/internal/osd/view"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Config is what a Machine needs from outside.
type Config struct {
	Context  context.Context // ends the jobs that can be cancelled
	Seed     engine.Seed
	Language setup.Language    // unless the settings name one
	Ahead    bool              // the next puzzle is made before it is asked for
	Date     *daily.Date       // unless nil, it stands for today
	Service  bool              // the player cannot quit, only go to standby
	Warn     func(text string) // hears each problem that the screen shows
}

// A Machine is the whole state of the running game. One goroutine owns it.
type Machine struct {
	Config
	host      *host.Host
	board     *board.Screen
	surface   Surface
	onceBegun func() // it opens the first screen, which needs a game below
	wave      wave
	reel      reel

	rest    rest
	lastKey time.Time
	done    bool
	// stays is set while a phone's Back is handled. It must not quit, for no phone can start the game again.
	stays bool
}

// New returns a machine that waits for its Start event.
func New(config Config) *Machine {
	locale.Use(config.Language)
	m := &Machine{Config: config}
	m.host = &host.Host{App: app{m}}
	m.host.Desk = &widget.Desk{Hub: &hub.Hub{Context: config.Context, Warn: config.Warn}, Replay: m.press}
	m.seat(store.Player{}, nil)
	return m
}

// seat makes all anew that belongs to one player.
func (m *Machine) seat(player store.Player, files host.Files) {
	h, seed := m.host, m.Seed
	if h.Supply != nil {
		seed = h.Supply.Seed()
		h.Settings.Retire()
	}
	h.Player, h.Files = player, files
	h.Settings = play.NewSettings(h.Hub, files, Table())
	h.Settings.OnChange = m.followSettings
	h.Supply = play.NewSupply(h.Hub, files, h.Settings, seed)
	h.Game = play.NewGame(h.Hub, files, h.Settings)
	h.Game.OnPlaced = func(c engine.Cell) {
		h.Settings.DismissRemarks()
		m.greetNumber(c)
	}
	h.Game.OnSolved = func(before store.Session) {
		statistics.Congratulate(h, before)
		m.greetWin(before.Cursor)
	}
	h.Desk = &widget.Desk{Hub: h.Hub, Replay: m.press}
	m.board = board.New(h)
	h.Open(m.board)
}

// Game returns the present player's.
func (m *Machine) Game() *play.Game { return m.host.Game }

// Player returns the present one.
func (m *Machine) Player() store.Player { return m.host.Player }

// A Job is work for beside the loop, whose result goes to Update.
type Job struct {
	Lane hub.Lane
	Run  func() Event
}

// Update takes one event and returns the work that it calls for.
func (m *Machine) Update(now time.Time, e Event) (jobs []Job) {
	h := m.host
	m.advanceClock(now)
	if s, ok := h.Top().(widget.Timed); ok && h.Due(s.Deadline()) {
		s.Expire()
	}
	if _, until := h.Notice(); h.Due(until) {
		h.ClearNotice()
	}
	if h.Due(m.PhoneLine().Deadline()) {
		pairing.End(h)
	}
	m.wave.advance(now)
	h.Settle()
	e.apply(m)
	h.Settle()
	m.turnReel()
	h.Game.Autosave.SaveIfDue()
	for _, job := range h.TakeJobs() {
		jobs = append(jobs, Job{job.Lane, func() Event { return finished(job.Work()) }})
	}
	return jobs
}

// Wake returns when the machine next needs a Tick, or the zero time for never.
func (m *Machine) Wake() time.Time {
	_, noticeEnd := m.host.Notice()
	times := []time.Time{
		m.nextSecond(), noticeEnd, m.host.Game.Autosave.Deadline(), m.nextShade(), m.PhoneLine().Deadline(),
		m.wave.due, m.reel.due,
	}
	if s, ok := m.host.Top().(widget.Timed); ok {
		times = append(times, s.Deadline())
	}
	times = slices.DeleteFunc(times, time.Time.IsZero)
	if len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

// View returns the screen as it is now.
func (m *Machine) View() view.View {
	v := view.View{Style: m.host.Style(m.Settings()), Pictures: m.reel.Pictures}
	for _, s := range m.host.Screens() {
		s.Show(&v)
	}
	notice, _ := m.host.Notice()
	if notice != "" || m.rest.standby {
		v.Panel.Note = view.Card{Text: notice}
	}
	if m.host.Game.Started() && v.Board.Shape == m.host.Game.Shape() {
		m.wave.show(&v.Board)
	}
	v.Shade = m.shade()
	v.Phone = m.PhoneLine().Connected
	return v
}

// Settings returns the settings in force.
func (m *Machine) Settings() setup.Settings { return m.host.Settings.Current() }

// Done reports whether the player has quit.
func (m *Machine) Done() bool { return m.done }

func (m *Machine) quit() {
	if !m.done {
		m.done = true
		m.host.EndEditing()
		m.host.Game.Autosave.End()
	}
}

func (m *Machine) followSettings(old setup.Settings) {
	s := m.Settings()
	if s.Language == setup.LanguageAuto {
		locale.Use(m.Language)
	} else {
		locale.Use(s.Language)
	}
	pairing.FollowSettings(m.host)
	if s.ListFile != old.ListFile {
		m.host.ListChanged()
	}
	if play.OrderOf(s) != play.OrderOf(old) {
		m.prepareAhead()
	}
}

func (m *Machine) prepareAhead() {
	if m.Ahead && m.host.Game.Started() || m.host.Supply.Begun() {
		m.host.Supply.Prepare()
	}
}

package ui

import (
	"errors"
	"slices"

	"tvsudoku/internal/config"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// An Event is something that happened.
type Event interface{ apply(*Machine) }

// Start begins the game: with a session, or else with a new puzzle.
type Start struct {
	Session *store.Session
	Stored  bool           // the session is on disk already
	Faulty  *store.Session // a puzzle to correct first
}

// Key is a key of the player.
type Key remote.Press

// Tick says that the time named by Wake has come.
type Tick struct{}

// Quit ends the game from outside, as a signal does.
type Quit struct{}

// Leave is the player's wish to quit, on whatever screen.
type Leave struct{}

// Away says that the TV has gone to standby.
type Away struct{}

// Return says that the TV has turned to the game.
type Return struct{}

// SettingsRead brings what setup.toml says now.
type SettingsRead struct {
	setup.Reading
	First bool
}

// ListChanged says that someone wrote the sudoku-list.
type ListChanged struct{}

// A Surface tells what the display can do. It comes at the start, and whenever
// that changes.
type Surface struct {
	Hidden    bool             // the player is on another console, or the screen is gone
	Backdrops []setup.Backdrop // what it can show besides plain
	TV        bool             // a still picture can burn in
	Alpha     bool             // it has alpha bits, which suggest a video plane
}

func (e Start) apply(m *Machine) {
	m.lastKey, m.faulty = m.now, e.Faulty
	if e.Session == nil {
		m.generate()
		return
	}
	m.begin(*e.Session)
	if e.Stored {
		m.autosave = autosave{}
	}
}

func (e Key) apply(m *Machine) { m.press(remote.Press(e)) }
func (Leave) apply(m *Machine) { m.leave() }
func (Tick) apply(*Machine)    {}
func (Quit) apply(m *Machine)  { m.quit() }

// The game does not go to standby with the TV, which may wake without a word.
func (Away) apply(m *Machine) {
	m.away = true
	m.saveNow()
}

func (Return) apply(m *Machine) {
	m.wakes(remote.Press{})
	m.rest = rest{}
}

func (e Surface) apply(m *Machine) {
	if m.surface.Hidden && !e.Hidden {
		m.lastKey = m.now // someone has come back
	}
	m.surface = e
}

func (ListChanged) apply(m *Machine) {
	if list, ok := find[*listScreen](m); ok {
		list.reread(m)
	}
}

func (e SettingsRead) apply(m *Machine) {
	if m.storing > 0 {
		return // it is older than what is in force, and the write brings a newer one
	}
	if !e.Incomplete || e.First {
		m.use(e.Settings)
		m.listInDoubt = errors.Is(errors.Join(e.Problems...), config.ErrListInDoubt)
	}
	var texts []string
	for _, problem := range e.Problems {
		texts = append(texts, locale.Sentence(problem))
	}
	Problems{SettingsTopic, texts}.apply(m)
}

// use puts settings in force.
func (m *Machine) use(s setup.Settings) {
	old := m.settings
	m.settings = s
	if s.Language == setup.LanguageAuto {
		locale.Use(m.Language)
	} else {
		locale.Use(s.Language)
	}
	if s.ListFile != old.ListFile {
		ListChanged{}.apply(m)
	}
	if orderOf(s) != orderOf(old) {
		m.prepareAhead()
	}
}

func (m *Machine) style(s setup.Settings) view.Style {
	style := view.Style{
		LargeFont: s.LargeFont, SmallFont: s.SmallFont, Margin: s.Margin, Aspect: s.Aspect,
		Backdrop: s.Backdrop, Transparency: s.Transparency, Premultiplied: s.Premultiplied, Palette: s.Palette(),
	}
	if s.Backdrop == setup.BackdropAuto && m.surface.Alpha {
		style.Backdrop = setup.BackdropVideo
	}
	if !slices.Contains(m.surface.Backdrops, style.Backdrop) {
		style.Backdrop, style.Transparency = setup.BackdropPlain, 0
	}
	return style
}

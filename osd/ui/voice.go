package ui

import (
	"time"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/board"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/osd/view/spoken"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// voice is what the player has heard so far, and what has happened since.
type voice struct {
	narrator spoken.Narrator
	cells    map[*play.Match][]view.Cell // as last heard; racers have a match each
	notice   time.Time                   // when the last notice that was said expires
	pressed  bool
	cause    spoken.Cause
}

func (v *voice) hear(p remote.Press) {
	v.pressed = true
	v.cause = spoken.OtherKey
	if widget.Moves(p.Key) {
		v.cause = spoken.Arrow
	}
}

// TakeUtterance returns what is to be heard of the events since the last call.
func (m *Machine) TakeUtterance() spoken.Utterance {
	settings, asked := m.Settings(), m.host.Asked
	m.host.Asked = host.Asked{}
	if m.surface.Hidden || !settings.Sound && !settings.Speech {
		m.voice = voice{}
		return spoken.Utterance{Cuts: true}
	}
	u := spoken.Utterance{Language: locale.Spoken(), Cuts: m.voice.pressed}
	m.voice.pressed = false
	if moved := m.takeCue(); settings.Sound {
		u.Cue = max(moved, asked.Cue)
	}
	if settings.Speech {
		m.narrate(&u, asked)
	} else {
		m.voice.narrator = spoken.Narrator{}
	}
	return u
}

func (m *Machine) takeCue() spoken.Cue {
	h := m.heardScreen().Host()
	if !h.Match.Started() {
		return spoken.NoCue
	}
	if m.voice.cells == nil {
		m.voice.cells = map[*play.Match][]view.Cell{}
	}
	before, after := m.voice.cells[h.Match], h.BoardFor(h.Seat, m.Settings()).Cells
	m.voice.cells[h.Match] = after
	if len(before) != len(after) {
		return spoken.NoCue
	}
	return spoken.CueFor(before, after, h.Match.SeenShape().Houses())
}

// heardScreen returns the board of whoever pressed the last key. There is one voice for all seats.
func (m *Machine) heardScreen() *board.Screen {
	seat := m.host.Seat
	if !m.host.Match.Joint() || m.host.Match.Racing() && !m.racesOnTV(seat) {
		return m.board
	}
	return m.screenOf(seat)
}

func (m *Machine) narrate(u *spoken.Utterance, asked host.Asked) {
	v, top := m.View(), m.host.Top()
	if own := m.heardScreen(); own != m.board && !m.menuIsOpen() {
		v, top = own.OwnView(v.Style), own.Host().Top()
	}
	if _, waits := top.(*widget.Wait); waits && v.Panel.Pulse == 0 {
		return // the screen that the key has asked for is about to come
	}
	notice, until := m.host.Notice()
	if until.Equal(m.voice.notice) && m.voice.cause == spoken.Unasked {
		notice = ""
	}
	cause := m.voice.cause
	m.voice.notice, m.voice.cause = until, spoken.Unasked
	switch {
	case asked.Again:
		cause = spoken.Again
	case asked.Cue == spoken.Clash:
		notice = locale.PadGivenHelp.Say()
	}
	words, opened := m.voice.narrator.Tell(v, notice, cause)
	u.Words, u.Cuts = words, u.Cuts || opened
	if asked.Words != "" {
		u.Words = asked.Words
	}
}

// SoundFailed says why nothing can be heard.
type SoundFailed struct{ Err error }

func (e SoundFailed) apply(m *Machine) {
	text := locale.Sentence(e.Err)
	m.host.Remark(text)
	if !m.board.InPlay() {
		m.host.Notify(text)
	}
}

// readingCommands are those of the menu that the number pad opens.
var readingCommands = []setup.Command{"say-row", "say-column", "say-box", "say-again"}

func openReading(h *host.Host) {
	menu := &widget.Menu{Title: readAloudText, Numbered: true, Narrow: true}
	for _, id := range readingCommands {
		menu.Items = append(menu.Items, widget.Item{Label: h.Command(id).Long, Run: h.Command(id).Run})
	}
	menu.Items = append(menu.Items, widget.Close)
	h.CloseAll()
	h.OpenMenu(menu)
}

func sayHouses(kind engine.HouseKind) func(*host.Host) {
	return withSpeech(func(h *host.Host) { h.Asked.Words = spoken.Houses(h.PlayedBoard(h.Settings.Current()), kind) })
}

func sayAgain(h *host.Host) { h.Asked.Again = true }

func withSpeech(say func(*host.Host)) func(*host.Host) {
	return func(h *host.Host) {
		if h.Settings.Current().Speech {
			say(h)
		} else {
			h.Notify(speechOffText.Say())
		}
	}
}

func toggleSpeech(h *host.Host) {
	settings := h.Settings.Current()
	settings.Speech = !settings.Speech
	h.StoreOnly(settings, "speech")
	if settings.Speech {
		h.Notify(speechOnText.Say())
	} else {
		h.Notify(speechOffText.Say())
	}
}

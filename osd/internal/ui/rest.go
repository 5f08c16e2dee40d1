package ui

import (
	"time"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// rest is the screen going dim when nobody plays, or dark in standby.
type rest struct {
	standby bool
	away    bool // the TV is off, so the clock stands
	waking  bool // the key that ended the rest is still held
}

// leave is the player's way out. A service must stay, or the remote would have
// no way back in.
func (m *Machine) leave() {
	if !m.Service {
		m.quit()
		return
	}
	m.closeAll()
	m.standby = true
	m.notify(locale.StandbyHelp.Say())
	m.saveNow()
}

// Standby reports whether a service waits for a key.
func (m *Machine) Standby() bool { return m.standby }

// dimTime returns when the picture dims, or the zero time for never.
func (m *Machine) dimTime() time.Time {
	if !m.surface.TV || m.settings.DimAfter == 0 || m.standby {
		return time.Time{}
	}
	return m.lastKey.Add(time.Duration(m.settings.DimAfter) * time.Minute)
}

func (m *Machine) nextShade() time.Time {
	if m.due(m.dimTime()) {
		return time.Time{}
	}
	return m.dimTime()
}

// wakes notes a key, and reports whether it only ends a rest.
func (m *Machine) wakes(p remote.Press) bool {
	if m.standby {
		m.clearNotice()
		if m.session == nil {
			m.generate()
		}
	}
	m.rest = rest{waking: m.standby || m.due(m.dimTime()) || m.waking && p.Repeat}
	m.lastKey = m.now
	return m.waking
}

func (m *Machine) showRest(v *view.View) {
	if m.standby {
		v.Shade, v.Panel.Note = view.Dark, view.Card{Text: m.notice}
	} else if m.due(m.dimTime()) {
		v.Shade = view.Dimmed
	}
}

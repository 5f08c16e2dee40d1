package ui

import (
	"time"

	"tvsudoku/osd/internal/locale"
)

// saveDelay gathers quick moves into one write, and leaves the disk another
// second before the promised two have passed.
const saveDelay = time.Second

// retryDelay follows a write that failed.
const retryDelay = 10 * time.Second

// autosave decides when the game in progress is written. The clock has no part
// in it, so an idle game writes nothing.
type autosave struct {
	movesDue  time.Time // runs from the first unsaved move
	cursorDue time.Time // runs from the last cursor move, so that roaming does not write
	saving    bool      // a write is under way; a slow disk must not gather a queue
}

func (m *Machine) gameChanged() { m.saveBy(m.now.Add(saveDelay)) }

func (m *Machine) saveBy(due time.Time) {
	if m.movesDue.IsZero() || due.Before(m.movesDue) {
		m.movesDue = due
	}
}

func (m *Machine) cursorMoved() { m.cursorDue = m.now.Add(saveDelay) }

func (m *Machine) saveDeadline() time.Time {
	switch {
	case m.saving:
		return time.Time{}
	case !m.movesDue.IsZero():
		return m.movesDue
	}
	return m.cursorDue
}

func (m *Machine) saveIfDue() {
	if m.due(m.saveDeadline()) || m.done && !m.movesDue.IsZero() {
		m.saveNow()
	}
}

func (m *Machine) saveNow() {
	if m.session == nil {
		return
	}
	session := *m.session
	m.autosave = autosave{saving: true}
	start(m, GameLane, func() ([]string, error) { return m.Files.SaveGame(session) }, func(notes []string, err error) {
		m.saving = false
		m.remark(notes)
		trouble := Problems{Topic: DiskTopic}
		if err != nil {
			trouble.Texts = []string{locale.GameNotSaved.Say(err)}
		}
		if err != nil && !m.done {
			m.saveBy(m.now.Add(retryDelay))
		}
		trouble.apply(m)
	})
}

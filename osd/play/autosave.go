package play

import (
	"time"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
)

const (
	// saveDelay gathers quick moves into one write. The manual promises a save
	// within two seconds, which leaves the disk one.
	saveDelay = time.Second
	// retryDelay is the wait after a failed write.
	retryDelay = 10 * time.Second
)

// Autosave decides when the game in progress is written. Elapsed time alone
// causes no write, so an idle game writes nothing.
type Autosave struct {
	hub   *hub.Hub
	files Files
	match *Match

	movesDue  time.Time // runs from the first unsaved move
	cursorDue time.Time // runs from the last cursor move, so nothing is written while it moves
	saving    bool      // a write is under way; a slow disk must not gather a queue
	quitting  bool      // the program is quitting, so changes are written at once
}

func (a *Autosave) gameChanged() { a.saveBy(a.hub.Now.Add(saveDelay)) }
func (a *Autosave) cursorMoved() { a.cursorDue = a.hub.Now.Add(saveDelay) }

func (a *Autosave) saveBy(due time.Time) {
	if a.movesDue.IsZero() || due.Before(a.movesDue) {
		a.movesDue = due
	}
}

// MarkSaved says that the disk has the game as it is.
func (a *Autosave) MarkSaved() { a.movesDue, a.cursorDue = time.Time{}, time.Time{} }

// Deadline returns when the next write is due, or the zero time.
func (a *Autosave) Deadline() time.Time {
	switch {
	case a.saving:
		return time.Time{}
	case !a.movesDue.IsZero():
		return a.movesDue
	}
	return a.cursorDue
}

// SaveIfDue must be called after every event.
func (a *Autosave) SaveIfDue() {
	if a.hub.Due(a.Deadline()) || a.quitting && !a.movesDue.IsZero() {
		a.SaveNow()
	}
}

// End writes the game, and from now on each change at once.
func (a *Autosave) End() {
	a.quitting = true
	a.SaveNow()
}

// SaveNow writes the game, if there is one.
func (a *Autosave) SaveNow() {
	if !a.match.Started() {
		return
	}
	a.MarkSaved()
	a.saving = true
	files := a.files
	session := a.match.Session()
	hub.Start(a.hub, hub.GameQueue, func() ([]error, error) { return files.SaveGame(session) }, a.saved)
}

func (a *Autosave) saved(notes []error, err error) {
	a.saving = false
	a.hub.Remark(locale.Sentences(notes)...)
	if err == nil {
		a.hub.SetProblems(hub.DiskTopic)
		return
	}
	a.hub.ClearNotice() // it may say that a game is kept
	a.hub.SetProblems(hub.DiskTopic, locale.GameNotSaved.Say(err))
	if !a.quitting {
		a.saveBy(a.hub.Now.Add(retryDelay))
	}
}

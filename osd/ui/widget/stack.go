// Package widget has what screens are made of: the stack that they lie on, menus,
// forms, tiles, text entry, the number pad and waiting. It knows no particular screen.
package widget

import (
	"slices"
	"time"

	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

// A Screen takes the keys while it is on top. It draws over the view of the
// screens below it, so it keeps their board unless it has its own.
type Screen interface {
	Press(remote.Press)
	Show(*view.View)
}

// A Timed screen is woken when its deadline, unless that is zero, has passed.
type Timed interface {
	Deadline() time.Time
	Expire()
}

// A Working screen has jobs that end with it.
type Working interface{ Closed() }

// An Editing screen holds changes, and decides in Closed what becomes of them.
// It is therefore closed when the program ends, too.
type Editing interface {
	Screen
	Working
	HoldsChanges()
}

// An Asking screen may put a question before the player leaves it.
type Asking interface{ Leave(closeIt func()) }

// A Returning screen hears when those above it have closed, and whether they were more than a wait.
type Returning interface{ Uncovered(byScreen bool) }

// A Typing screen takes letters as text.
type Typing interface{ TakesText() }

// A Listening screen gets every button as it is, even Power and unknown ones.
type Listening interface{ TakesAllButtons() }

// A Stack holds the open screens. The first is never closed.
type Stack struct {
	*hub.Hub
	// Replay takes a key that came too early for its screen, as if it came now.
	Replay func(remote.Press)

	screens []Screen
	closed  []Screen // those that lay above the top one, until Settle
}

// Open puts a screen on top.
func (d *Stack) Open(s Screen) {
	d.screens = append(d.screens, s)
	d.closed = nil
}

// Settle belongs behind every key and event. It tells a screen that it is on top again.
func (d *Stack) Settle() {
	for len(d.closed) > 0 {
		_, wasWait := d.closed[0].(*Wait)
		d.closed = nil
		if s, ok := d.Top().(Returning); ok {
			s.Uncovered(!wasWait)
		}
	}
}

// Top returns the screen that takes the keys.
func (d *Stack) Top() Screen { return d.screens[len(d.screens)-1] }

// Screens returns the open ones, the top one last. Do not change the list.
func (d *Stack) Screens() []Screen { return d.screens }

// Close removes a screen, if it is still open, and all above it.
func (d *Stack) Close(s Screen) {
	if i := slices.Index(d.screens, s); i >= 0 {
		d.closeFrom(i)
	}
}

// Closer returns a function that closes a screen.
func (d *Stack) Closer(s Screen) func() { return func() { d.Close(s) } }

// CloseAll leaves only the first screen.
func (d *Stack) CloseAll() { d.closeFrom(1) }

// LeaveAll is CloseAll at the player's wish, so the top screen may ask first.
func (d *Stack) LeaveAll() {
	if s, ok := d.Top().(Asking); ok {
		s.Leave(d.CloseAll)
		return
	}
	d.CloseAll()
}

// EndEditing closes the screens that hold changes.
func (d *Stack) EndEditing() {
	if s, ok := Find[Editing](d); ok {
		d.Close(s)
	}
}

// CloseMenus closes those on top, for a command that is done and has no reason to return to them.
func (d *Stack) CloseMenus() {
	for menu, ok := d.Top().(*Menu); ok; menu, ok = d.Top().(*Menu) {
		d.Close(menu)
	}
}

// Finish closes a screen that has done its job, and the menus that led to it.
func (d *Stack) Finish(s Screen) {
	d.Close(s)
	d.CloseMenus()
}

func (d *Stack) closeFrom(i int) {
	if i >= len(d.screens) {
		return
	}
	d.closed = slices.Clone(d.screens[i:])
	d.screens = slices.Delete(d.screens, i, len(d.screens))
	for _, s := range d.closed {
		if w, ok := s.(Working); ok {
			w.Closed()
		}
	}
}

// Find returns the lowest open screen of a type.
func Find[S any](d *Stack) (found S, ok bool) {
	for _, s := range d.screens {
		if match, ok := s.(S); ok {
			return match, true
		}
	}
	return found, false
}

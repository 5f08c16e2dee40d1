package remote

import (
	"slices"

	"tvsudoku/remote/internal/evdev"
)

// A translator follows one device's buttons and turns them into events.
type translator struct {
	keymap   Bindings
	keyboard bool
	axes     map[uint16]*axis

	cec      bool
	keyUps   <-chan struct{}
	scancode int32 // of the TV's latest message

	// held has the buttons that are down, true where we saw the press. Only
	// those may repeat: the Enter that started the program must not.
	held buttons
	last Button // the latest press
	caps bool
}

// translate returns the event that a kernel event stands for, or nil.
func (t *translator) translate(e evdev.Event) Event {
	if t.cec && e.Type == evdev.TypeMisc {
		return t.message(e.Value)
	}
	if a := t.axes[e.Code]; e.Type == evdev.TypeAxis && a != nil {
		left, reached := a.move(e.Value)
		delete(t.held, left)
		if reached != "" {
			return t.press(reached)
		}
	}
	if e.Type != evdev.TypeKey || e.Code >= evdev.KeyCount {
		return nil
	}
	switch button := buttonByCode[e.Code]; e.Value {
	case evdev.Released:
		delete(t.held, button)
		return nil
	case evdev.Pressed:
		return t.press(button)
	}
	if t.cec {
		return nil
	}
	return t.repeat(buttonByCode[e.Code])
}

// message takes the scancode that each key message of a TV brings. Only these
// repeat a key: the kernel's own repeats run on if the set sends no release.
func (t *translator) message(scancode int32) Event {
	again := scancode == t.scancode && t.held[t.last]
	t.scancode = scancode
	ended := false
	select {
	case <-t.keyUps:
		ended = true
	default:
	}
	switch {
	case !again:
		return nil // its press follows
	case ended:
		delete(t.held, t.last)
		return t.press(t.last)
	}
	return t.repeat(t.last)
}

func (t *translator) press(button Button) Event {
	if t.held[button] {
		return nil // some pads report a push both as a button and on the hat
	}
	t.held[button] = true
	t.last = button
	if button == capsLock {
		t.caps = !t.caps
	}
	// The grab hides these chords from the console, so we act on them.
	if n := slices.Index(functionKeys, button); n >= 0 && t.holds(altKeys) {
		return ConsoleSwitch(n + 1)
	}
	if t.holds(controlKeys) && character(button, false, false) == 'c' {
		return Interrupt{}
	}
	if press, ok := t.stroke(button); ok {
		return press
	}
	return nil
}

func (t *translator) repeat(button Button) Event {
	press, ok := t.stroke(button)
	if !ok || !t.held[button] || !press.Key.repeats() {
		return nil
	}
	press.Repeat = true
	return press
}

func (t *translator) stroke(button Button) (Press, bool) {
	press, ok := t.keymap.press(button)
	if t.keyboard && !t.holds(controlKeys) {
		press.Text = character(button, t.holds(shiftKeys), t.caps)
	}
	return press, ok
}

func (t *translator) holds(list []Button) bool {
	return slices.ContainsFunc(list, func(b Button) bool { _, down := t.held[b]; return down })
}

// resync replaces the held buttons by those that the kernel reports as down.
func (t *translator) resync(down evdev.Keys) {
	t.held = buttonsIn(down)
	for button := range t.held {
		t.held[button] = false
	}
}

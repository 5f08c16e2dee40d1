package remote

import (
	"slices"

	"tvsudoku/remote/internal/evdev"
)

// A translator follows one device's buttons and turns them into events.
type translator struct {
	keymap   Bindings
	keyboard bool

	// held has the buttons that are down, true where we saw the press. Only
	// those may repeat: the Enter that started the program must not.
	held map[Code]bool
	last Code // the latest press
	caps bool
}

// hatButtons are the buttons that each end of a gamepad's hat stands for.
var hatButtons = map[uint16][]Code{
	evdev.HatX: codesNamed("BTN_DPAD_LEFT BTN_DPAD_RIGHT"),
	evdev.HatY: codesNamed("BTN_DPAD_UP BTN_DPAD_DOWN"),
}

// translate returns the event that a kernel event stands for, or nil.
func (t *translator) translate(e evdev.Event) Event {
	code := Code(e.Code)
	switch {
	case e.Type == evdev.TypeKey && e.Value == evdev.Released:
		delete(t.held, code)
	case e.Type == evdev.TypeKey && e.Value == evdev.Pressed:
		return t.press(code)
	case e.Type == evdev.TypeKey:
		return t.repeat(code)
	case e.Type == evdev.TypeAxis && hatButtons[e.Code] != nil:
		var event Event
		for i, pushed := range []bool{e.Value < 0, e.Value > 0} {
			if end := hatButtons[e.Code][i]; pushed {
				event = t.press(end)
			} else {
				delete(t.held, end)
			}
		}
		return event
	}
	return nil
}

func (t *translator) press(code Code) Event {
	if t.held[code] {
		return nil // some pads report a push both as a button and on the hat
	}
	t.held[code], t.last = true, code
	if code == capsLock {
		t.caps = !t.caps
	}
	// The grab hides these chords from the console, so we act on them.
	if n := slices.Index(functionKeys, code); n >= 0 && t.holds(altKeys) {
		return ConsoleSwitch(n + 1)
	}
	if t.holds(controlKeys) {
		if character(code, false, false) == 'c' {
			return Interrupt{}
		}
		return nil
	}
	press := Press{Key: t.keymap[code]}
	if t.keyboard {
		press.Text = character(code, t.holds(shiftKeys), t.caps)
	}
	if press == (Press{}) {
		return nil
	}
	return press
}

func (t *translator) repeat(code Code) Event {
	if !t.held[code] || !t.keymap[code].repeats() {
		return nil
	}
	press := Press{Key: t.keymap[code], Repeat: true}
	if t.keyboard {
		press.Text = character(code, t.holds(shiftKeys), t.caps)
	}
	return press
}

func (t *translator) holds(codes []Code) bool {
	return slices.ContainsFunc(codes, func(c Code) bool { _, down := t.held[c]; return down })
}

// resync takes the kernel's word for which buttons are down.
func (t *translator) resync(down evdev.Keys) {
	t.held = map[Code]bool{}
	for code := range uint16(evdev.KeyCount) {
		if down.Has(code) {
			t.held[Code(code)] = false
		}
	}
}

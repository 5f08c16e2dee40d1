package remote

import (
	"fmt"
	"maps"
	"slices"

	"tvsudoku/remote/internal/evdev"
)

// Bindings give buttons a meaning, over the built-in table. The key None silences a button.
type Bindings map[Button]Key

var builtIn = func() Bindings {
	b := Bindings{}
	for key, names := range map[Key]string{
		Up:       "UP BTN_DPAD_UP",
		Down:     "DOWN BTN_DPAD_DOWN",
		Left:     "LEFT BTN_DPAD_LEFT",
		Right:    "RIGHT BTN_DPAD_RIGHT",
		OK:       "OK ENTER SELECT KPENTER BTN_SOUTH",
		Back:     "EXIT BACK ESC CANCEL BTN_EAST BACKSPACE",
		Menu:     "MENU CONTEXT_MENU ROOT_MENU SETUP OPTION HOME HOMEPAGE COMPOSE BTN_START",
		Info:     "INFO HELP BTN_SELECT",
		Erase:    "CLEAR DELETE",
		PageUp:   "CHANNELUP PAGEUP",
		PageDown: "CHANNELDOWN PAGEDOWN",
		Red:      "RED F1",
		Green:    "GREEN F2",
		Yellow:   "YELLOW F3",
		Blue:     "BLUE F4",
		Power:    "POWER POWER2",
		None:     "LEFTSHIFT RIGHTSHIFT LEFTCTRL RIGHTCTRL LEFTALT RIGHTALT CAPSLOCK NUMLOCK",
	} {
		b.bind(key, names)
	}
	for n := range Key(10) {
		b.bind(Digit0+n, fmt.Sprintf("NUMERIC_%[1]d %[1]d KP%[1]d", int(n)))
	}
	return b
}()

func (b Bindings) bind(key Key, names string) {
	for _, button := range named(names) {
		b[button] = key
	}
}

// press returns what a button means, or false if it is silenced.
func (b Bindings) press(button Button) (Press, bool) {
	key, known := b[button]
	return Press{Key: key, Button: button}, key != None || !known
}

// adaptToCEC gives buttons the meaning that they have on a TV's remote, unless the user has bound them.
func (b Bindings) adaptToCEC(user Bindings) {
	delete(b, skipBackward)
	b.bind(None, "SLEEP WAKEUP") // the TV sends these as it switches, and nobody has pressed them
	maps.Copy(b, user)
}

var skipBackward = named("BACK")[0]

// buttons is a set, such as of all that a device can send.
type buttons map[Button]bool

func buttonsIn(keys evdev.Keys) buttons {
	set := buttons{}
	for code, button := range buttonByCode {
		if keys.Has(uint16(code)) {
			set[button] = true
		}
	}
	return set
}

func (has buttons) anyOf(list []Button) bool {
	return slices.ContainsFunc(list, func(b Button) bool { return has[b] })
}

// offers reports whether some button of the device means the key.
func (has buttons) offers(key Key, b Bindings) bool {
	for button, meaning := range b {
		if meaning == key && has[button] {
			return true
		}
	}
	return false
}

var (
	letterKeys  = named("Q W E R T Y A S D F Z X C V SPACE")
	channelKeys = named("CHANNELUP CHANNELDOWN")
	pointerKeys = named("BTN_LEFT BTN_TOUCH")
	gamepadKeys = named("BTN_SOUTH BTN_TRIGGER")
)

func (has buttons) keyboard() bool {
	return !slices.ContainsFunc(letterKeys, func(b Button) bool { return !has[b] })
}

// playable reports whether the device is one to take. A power button is not:
// grabbing it would hide it from the system.
func (has buttons) playable(user Bindings) bool {
	for button := range has {
		key, bound := builtIn[button], user[button]
		if _, digit := key.Digit(); digit || key >= Up && key <= Back || bound != None && bound != Power {
			return true
		}
	}
	return has.anyOf(channelKeys)
}

// teachable reports whether a device has enough buttons to become a remote.
func (has buttons) teachable() bool {
	const arrowsAndOK = 5
	return has.anyOf(gamepadKeys) || len(has) >= arrowsAndOK && !has.anyOf(pointerKeys)
}

// keymap returns the meaning of the device's buttons. Where it lacks arrows or
// OK, other buttons stand in for them.
func (has buttons) keymap(user Bindings) Bindings {
	b := maps.Clone(builtIn)
	if slices.ContainsFunc([]Key{Up, Down, Left, Right}, func(k Key) bool { return !has.offers(k, builtIn) }) {
		b.bind(Up, "CHANNELUP")
		b.bind(Down, "CHANNELDOWN")
		b.bind(Left, "VOLUMEDOWN")
		b.bind(Right, "VOLUMEUP")
	}
	if !has.offers(OK, builtIn) {
		b.bind(OK, "PLAY PLAYPAUSE")
	}
	if has.keyboard() {
		b.bind(Erase, "BACKSPACE")
	}
	maps.Copy(b, user)
	return b
}

package remote

import (
	"fmt"
	"maps"
	"slices"
)

// Bindings give buttons a meaning, over the built-in table. None silences one.
type Bindings map[Code]Key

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
	} {
		b.bind(key, names)
	}
	for n := range Key(10) {
		b.bind(Digit0+n, fmt.Sprintf("NUMERIC_%[1]d KEY_%[1]d KP%[1]d", int(n)))
	}
	return b
}()

func (b Bindings) bind(key Key, names string) {
	for _, code := range codesNamed(names) {
		b[code] = key
	}
}

// buttons tells which codes a device can send.
type buttons func(Code) bool

func (has buttons) all(codes []Code) bool {
	return !slices.ContainsFunc(codes, func(c Code) bool { return !has(c) })
}

// offers reports whether some button of the device means the key.
func (has buttons) offers(key Key, b Bindings) bool {
	for code, meaning := range b {
		if meaning == key && has(code) {
			return true
		}
	}
	return false
}

var (
	letterKeys  = codesNamed("Q W E R T Y A S D F Z X C V SPACE")
	channelKeys = codesNamed("CHANNELUP CHANNELDOWN")
)

func (has buttons) keyboard() bool { return has.all(letterKeys) }

// playable reports whether the device is one to take. A power button is not:
// grabbing it would hide it from the system.
func (has buttons) playable(user Bindings) bool {
	for code, key := range builtIn {
		if _, digit := key.Digit(); has(code) && (digit || key <= Back) {
			return true
		}
	}
	for code, key := range user {
		if has(code) && key != None && key != Power {
			return true
		}
	}
	return slices.ContainsFunc(channelKeys, has)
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

package remote

import "unicode"

var (
	shiftKeys    = named("LEFTSHIFT RIGHTSHIFT")
	controlKeys  = named("LEFTCTRL RIGHTCTRL")
	altKeys      = named("LEFTALT RIGHTALT")
	functionKeys = named("F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12")
	capsLock     = named("CAPSLOCK")[0]
)

// usLayout holds each button's character, without and with Shift.
var usLayout = func() map[Button][2]rune {
	layout := map[Button][2]rune{}
	for _, row := range []struct{ names, plain, shifted string }{
		{"GRAVE 1 2 3 4 5 6 7 8 9 0 MINUS EQUAL", "`1234567890-=", "~!@#$%^&*()_+"},
		{"Q W E R T Y U I O P LEFTBRACE RIGHTBRACE BACKSLASH", `qwertyuiop[]\`, "QWERTYUIOP{}|"},
		{"A S D F G H J K L SEMICOLON APOSTROPHE", "asdfghjkl;'", `ASDFGHJKL:"`},
		{"Z X C V B N M COMMA DOT SLASH SPACE", "zxcvbnm,./ ", "ZXCVBNM<>? "},
		{"KP0 KP1 KP2 KP3 KP4 KP5 KP6 KP7 KP8 KP9", "0123456789", "0123456789"},
		{"KPDOT KPSLASH KPASTERISK KPMINUS KPPLUS", "./*-+", "./*-+"},
	} {
		for i, button := range named(row.names) {
			layout[button] = [2]rune{rune(row.plain[i]), rune(row.shifted[i])}
		}
	}
	return layout
}()

// character returns what a keyboard's button types, or 0.
func character(button Button, shift, caps bool) rune {
	chars := usLayout[button]
	if shift != (caps && unicode.IsLetter(chars[0])) {
		return chars[1]
	}
	return chars[0]
}

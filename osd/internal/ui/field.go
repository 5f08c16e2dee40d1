package ui

import (
	"slices"
	"time"
	"unicode"
)

const (
	// textLimit stops typing only: a longer description from a file stays whole.
	textLimit = 200
	tapTime   = 1500 * time.Millisecond
)

// The characters that Up and Down cycle through, and those on the digit keys.
var (
	alphabet = []rune(" abcdefghijklmnopqrstuvwxyzäöüßåàáâçéèêíìîñóòôúùû0123456789-.,:!?'#&()/+")
	tapRings = [10]string{" 0", "-.,:!?'#&()/+1", "abc2äåàáâç", "def3éèê", "ghi4íìî", "jkl5", "mno6öñóòô", "pqrs7ß", "tuv8üúùû", "wxyz9"}
)

// A field is a line of text and the ways to change it.
type field struct {
	text      []rune
	caret     int
	upper     bool
	overwrite bool
	cycling   bool // the character at the caret came from Up or Down
	tap       tap
}

// A tap is the last press of a digit key, whose character stands before the caret.
type tap struct {
	digit, count int
	until        time.Time
}

func (f *field) cased(char rune) rune {
	if f.upper {
		return unicode.ToUpper(char)
	}
	return char
}

// put types a character, and reports whether there was room.
func (f *field) put(char rune) bool {
	switch {
	case f.overwrite && f.caret < len(f.text):
		f.text[f.caret] = char
	case len(f.text) < textLimit:
		f.text = slices.Insert(f.text, f.caret, char)
	default:
		return false
	}
	f.moveTo(f.caret + 1)
	return true
}

func (f *field) moveTo(caret int) {
	f.caret, f.cycling, f.tap = clamp(caret, len(f.text)), false, tap{}
}

// tapDigit types as a telephone does: the same digit again gives its next letter.
func (f *field) tapDigit(digit int, now time.Time) {
	ring := []rune(tapRings[digit])
	if f.tap.digit == digit && now.Before(f.tap.until) {
		f.tap.count++
		f.text[f.caret-1] = f.cased(ring[f.tap.count%len(ring)])
	} else if !f.put(f.cased(ring[0])) {
		return
	}
	f.tap.digit, f.tap.until = digit, now.Add(tapTime)
}

// cycle steps the character at the caret through the alphabet.
func (f *field) cycle(by int) {
	if f.caret == len(f.text) || !f.overwrite && !f.cycling {
		if !f.put(' ') {
			return
		}
		f.caret--
	}
	at := max(0, slices.Index(alphabet, unicode.ToLower(f.text[f.caret])))
	f.text[f.caret] = f.cased(alphabet[(at+by+len(alphabet))%len(alphabet)])
	f.cycling, f.tap = true, tap{}
}

func (f *field) deleteBefore() {
	if f.caret > 0 {
		f.text = slices.Delete(f.text, f.caret-1, f.caret)
		f.moveTo(f.caret - 1)
	}
}

// deleteHere removes the character at the caret, or at the end the last one.
func (f *field) deleteHere() {
	f.moveTo(f.caret + 1)
	f.deleteBefore()
}

// switchCase also changes the character being worked on.
func (f *field) switchCase() {
	f.upper = !f.upper
	at := f.caret
	if !f.tap.until.IsZero() {
		at--
	}
	if at < len(f.text) {
		f.text[at] = f.cased(unicode.ToLower(f.text[at]))
	}
}

package widget

import (
	"slices"
	"time"
	"unicode"

	"tvsudoku/internal/step"
)

const (
	// textLimit stops typing only: a longer description from a file stays whole.
	textLimit = 200
	tapTime   = 1500 * time.Millisecond
)

// The characters that Up and Down cycle through, and those on the digit keys.
var (
	alphabet = []rune(" abcdefghijklmnopqrstuvwxyzäöüßåàáâçéèêíìîñóòôúùû0123456789-.,:!?'#&()/+")
	tapRings = [10]string{
		" 0", "-.,:!?'#&()/+1", "abc2äåàáâç", "def3éèê", "ghi4íìî", "jkl5", "mno6öñóòô", "pqrs7ß", "tuv8üúùû", "wxyz9",
	}
)

// A line is the text being edited, with its caret and modes.
type line struct {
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

func (l *line) cased(char rune) rune {
	if l.upper {
		return unicode.ToUpper(char)
	}
	return char
}

func (l *line) replacing() bool { return l.overwrite && l.caret < len(l.text) }
func (l *line) full() bool      { return !l.replacing() && len(l.text) >= textLimit }

// put types a character, if there is room.
func (l *line) put(char rune) {
	switch {
	case l.full():
		return
	case l.replacing():
		l.text[l.caret] = char
	default:
		l.text = slices.Insert(l.text, l.caret, char)
	}
	l.moveTo(l.caret + 1)
}

func (l *line) moveTo(caret int) {
	l.caret = step.Clamp(caret, len(l.text))
	l.cycling = false
	l.tap = tap{}
}

// tapDigit types as a telephone does: the same digit again gives its next letter.
func (l *line) tapDigit(digit int, now time.Time) {
	ring := []rune(tapRings[digit])
	switch again := l.tap.digit == digit && now.Before(l.tap.until); {
	case again:
		l.tap.count++
		l.text[l.caret-1] = l.cased(ring[l.tap.count%len(ring)])
	case l.full():
		return
	default:
		l.put(l.cased(ring[0]))
	}
	l.tap.digit, l.tap.until = digit, now.Add(tapTime)
}

// cycle steps the character at the caret through the alphabet.
func (l *line) cycle(by int) {
	if l.caret == len(l.text) || !l.overwrite && !l.cycling {
		if l.full() {
			return
		}
		l.put(' ')
		l.caret--
	}
	at := max(0, slices.Index(alphabet, unicode.ToLower(l.text[l.caret])))
	l.text[l.caret] = l.cased(alphabet[(at+by+len(alphabet))%len(alphabet)])
	l.cycling = true
	l.tap = tap{}
}

func (l *line) deleteBefore() {
	if l.caret > 0 {
		l.text = slices.Delete(l.text, l.caret-1, l.caret)
		l.moveTo(l.caret - 1)
	}
}

// deleteHere removes the character at the caret, or at the end the last one.
func (l *line) deleteHere() {
	l.moveTo(l.caret + 1)
	l.deleteBefore()
}

// switchCase also changes the character being worked on.
func (l *line) switchCase() {
	l.upper = !l.upper
	at := l.caret
	if !l.tap.until.IsZero() {
		at--
	}
	if at < len(l.text) {
		l.text[at] = l.cased(unicode.ToLower(l.text[at]))
	}
}

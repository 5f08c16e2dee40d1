package reader

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

const noCell = 0x80

// bareValues has each byte's digit, or noCell.
var bareValues = func() (values [256]engine.Digit) {
	for char := range rune(len(values)) {
		values[char] = notation.DigitOf(char, 9)
		if values[char] == engine.Empty && !strings.ContainsRune("0.", char) {
			values[char] = noCell
		}
	}
	return values
}()

// A bareReader is the fast path for the lines of a large collection, which have nothing but 81 cells.
// The samurai's reader finds where a collection starts.
type bareReader struct {
	lastLine int // of the collection
}

// isAmidCollection reports whether a line of cells stands right above a line.
func (r *bareReader) isAmidCollection(l *line) bool { return l.number-r.lastLine <= 1 }

func (r *bareReader) look(s *session, l *line) claim {
	var givens [81]engine.Digit
	if len(l.raw) != len(givens) || s.shape.Area() != len(givens) || !r.isAmidCollection(l) || l.continued {
		return claim{}
	}
	if len(s.heading) > 0 || s.out.held.anyPairs || s.holdsLines() {
		return claim{}
	}
	var all engine.Digit
	for c, char := range l.raw {
		givens[c] = bareValues[char]
		all |= givens[c]
	}
	if all&noCell != 0 {
		return claim{}
	}
	puzzle, err := engine.NewPuzzle(s.shape, givens[:])
	if err != nil {
		return claim{}
	}
	return surely(1, func() {
		r.lastLine = l.number
		s.emit(l.number, format.Record{Game: engine.NewGame(puzzle)}, nil)
	})
}

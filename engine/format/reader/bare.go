package reader

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// noCell is too high for a digit, so NewPuzzle refuses a line that has it.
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
// A collection's first lines could be a samurai's five grids, so samuraiReader decides where it takes over.
type bareReader struct {
	lastLine int // of the collection

	// These spare each line a closure.
	puzzle engine.Puzzle // the last one claimed
	take   func()
}

func newBareReader(s *session) *bareReader {
	r := &bareReader{lastLine: -1}
	r.take = func() {
		r.lastLine = s.in.present.number
		s.emit(r.lastLine, format.Record{Game: engine.NewGame(r.puzzle)}, nil)
	}
	return r
}

// isAmidCollection reports whether a line of cells stands right above a line.
func (r *bareReader) isAmidCollection(l *line) bool { return l.number-r.lastLine <= 1 }

func (r *bareReader) look(s *session, l *line) claim {
	var givens [81]engine.Digit
	if len(l.raw) != len(givens) || s.shape.Area() != len(givens) || !r.isAmidCollection(l) || l.continued {
		return claim{}
	}
	if len(s.heading) > 0 || s.out.held.hadPair || s.holdsLines() {
		return claim{}
	}
	for c, char := range (*[len(givens)]byte)(l.raw) {
		givens[c] = bareValues[char]
	}
	puzzle, err := engine.NewPuzzle(s.shape, givens[:])
	if err != nil {
		return claim{}
	}
	r.puzzle = puzzle
	return claimLines(1, r.take)
}

// hasBarePuzzle reports whether a word or a field of a line is 81 cells with a blank among them.
func hasBarePuzzle(raw []byte) bool {
	const area, separators = 81, " \t,;"
	cells, hasBlank, startsField := 0, false, true
	for _, char := range raw {
		if value := bareValues[char]; value != noCell {
			cells, hasBlank = cells+1, hasBlank || value == engine.Empty
			continue
		}
		isSeparator := strings.IndexByte(separators, char) >= 0
		if isSeparator && startsField && cells == area && hasBlank {
			return true
		}
		cells, hasBlank, startsField = 0, false, isSeparator
	}
	return startsField && cells == area && hasBlank
}

func lacksBarePuzzle(_ *session, l *line) bool { return !hasBarePuzzle(l.raw) }

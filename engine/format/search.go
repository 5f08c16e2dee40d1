package format

import (
	"strings"
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

// An input is taken for a mistake after that many bytes without a puzzle, that
// much effort, or that many bad puzzles before a good one.
const (
	searchLimit = 4 << 20
	effortLimit = 8 << 20
	badLimit    = 1000
)

// What things cost in effort. They are in proportion to the time that they take,
// so that any wrong input is refused about as soon as prose is.
const (
	lineEffort     = 32
	valueEffort    = 32
	embedEffort    = 512 // for a value that is read as text
	examineEffort  = 256 // for a line that may hold cells
	examinedEffort = 24  // for each of its bytes
)

// A search is what has gone by since the last puzzle.
type search struct{ bytes, effort int }

func (s *search) pass(bytes int) {
	s.bytes += bytes
	s.effort += lineEffort
}

func (s *search) examine(bytes int) { s.effort += examineEffort + bytes*examinedEffort }

// err says why the search is to end, if it is.
func (s *search) err() error {
	switch {
	case s.bytes > searchLimit:
		return phrase.New("gave up after %d MiB without a puzzle", searchLimit>>20)
	case s.effort > effortLimit:
		return phrase.New("gave up after %d KiB without a puzzle", s.bytes>>10)
	}
	return nil
}

func (p *parser) checkSearch() {
	if p.search.err() == nil {
		return
	}
	p.endText() // which may still hold one
	if err := p.search.err(); err != nil {
		p.fail(phrase.New("line %d: %w", p.number, err))
	}
}

// isProse reports whether a line has words, and too little between them to be a row.
// It is quick, and spares such a line all patterns.
func isProse(text string, size int) bool {
	const wordLength, longestWord, longestLabelledRow, band = 3, 29, 160, 27
	mostSigns := min(size-1, 6)
	var letters, signs, unspaced int
	var last rune
	hasWord := false
	for _, char := range text {
		unspaced++
		switch {
		case char == ' ':
			letters, unspaced = 0, 0
		case char >= 'h' && char <= 'w' && char != last: // the commonest, which are no cells
			letters++
		case char >= '\u2e80' && unicode.IsLetter(char): // scripts without spaces
			signs, unspaced = 0, 0
			hasWord = true
		case unicode.IsLetter(char) && char|0x20 != 'x' && digitOf(char, size) == engine.Empty:
			if char != last {
				letters++
			}
		case strings.ContainsRune(`()[]"':!/`, char):
			letters = 0
		default:
			letters = 0
			signs++
		}
		if letters >= wordLength {
			signs = 0
			hasWord = true
		}
		if hasWord && len(text) > longestLabelledRow {
			mostSigns = band
		}
		if signs > mostSigns || unspaced > longestWord {
			return false
		}
		last = char
	}
	return hasWord
}

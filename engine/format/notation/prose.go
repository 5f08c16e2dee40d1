package notation

import (
	"strings"
	"unicode"

	"tvsudoku/engine"
)

// IsProse reports whether a line has words, and too few cells between them to be a row. It is quick, so that the
// slower patterns need not be tried on such a line.
func IsProse(text string, size int) bool {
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
		case unicode.IsLetter(char) && char|0x20 != 'x' && DigitOf(char, size) == engine.Empty:
			if char != last {
				letters++
			}
		case strings.ContainsRune(`()[]"':!/`, char):
			letters = 0
		default:
			letters = 0
			signs++
		}
		if letters >= wordLength || hasWord && letters == wordLength-1 { // after a word, “at” is one too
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

package format

import (
	"slices"
	"strings"

	"tvsudoku/engine"
)

const (
	digitChars = "123456789ABCDEFG"
	// Dashes and stars also make rules and marks, so they count only where nothing else is a blank.
	usualBlanks = "0._xX"
	allBlanks   = usualBlanks + "-*"
)

// digitOf returns the digit up to a size that a character stands for, or Empty.
// Every numeral is a digit, so that one too high is reported as such.
func digitOf(char rune, size int) engine.Digit {
	switch letter := char | 0x20; {
	case char >= '1' && char <= '9':
		return engine.Digit(char - '0')
	case letter >= 'a' && int(letter-'a')+10 <= size:
		return engine.Digit(letter - 'a' + 10)
	}
	return engine.Empty
}

func isNumeral(char rune) bool { return char >= '0' && char <= '9' }

func isCell(char rune, size int) bool {
	return digitOf(char, size) != engine.Empty || strings.ContainsRune(allBlanks, char)
}

// cellsOf reads a text's digits and some blanks, and skips all else.
func cellsOf(text string, size int, isBlank func(rune) bool) engine.Grid {
	grid := make(engine.Grid, 0, len(text))
	for _, char := range text {
		if d := digitOf(char, size); d != engine.Empty || isBlank(char) {
			grid = append(grid, d)
		}
	}
	return grid
}

func oneOf(chars string) func(rune) bool {
	return func(char rune) bool { return strings.ContainsRune(chars, char) }
}

// hasWordOf reports whether a line has so many bytes in a row without a space.
func hasWordOf(length int, text string) bool {
	for word := range strings.SplitSeq(text, " ") {
		if len(word) >= length {
			return true
		}
	}
	return false
}

func consistsOf(text, chars string) bool { return strings.Trim(text, chars) == "" }

func digitsOf(text string, size int) (set engine.DigitSet) {
	for _, char := range text {
		set = set.With(digitOf(char, size))
	}
	return set
}

func digitsText(set engine.DigitSet) string {
	return string(AppendLine(nil, slices.Collect(set.All())))
}

// AppendLine appends a grid as one line, without a line end. It has dots for
// empty cells, and A to G for the numbers above 9.
func AppendLine(text []byte, grid engine.Grid) []byte { return appendChars(text, grid, '.') }

func rowsOf(grid engine.Grid, size int, blank byte) []string {
	var rows []string
	for row := range slices.Chunk(grid, size) {
		rows = append(rows, string(appendChars(nil, row, blank)))
	}
	return rows
}

func appendChars(text []byte, grid engine.Grid, blank byte) []byte {
	chars := [32]byte{blank}
	copy(chars[1:], digitChars)
	text = append(text, make([]byte, len(grid))...)
	added := text[len(text)-len(grid):][:len(grid)]
	for i, d := range grid {
		added[i] = chars[d%32]
	}
	return text
}

package reader

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
)

var (
	hash = regexp.MustCompile(`^[0-9]*[a-f][0-9a-f]*$`)
	// rounded is what a spreadsheet makes of a puzzle with zeros.
	rounded = regexp.MustCompile(`\b\d([.,]\d+)?[eE]\+[3-8]\d\b`)
)

// isPuzzleWord reports whether a word is meant as a whole puzzle, however wrong it is.
func isPuzzleWord(word string, shape *engine.Shape) bool {
	if size := sizeOfWord(word); size > 0 && (shape == engine.Classic() || len(word) != shape.Size()) {
		return true
	}
	if len(word) < min(30, shape.Area()*3/4) {
		return false
	}
	word = notation.Plain(word)
	cells := notation.CellsOf(word, shape.Size(), notation.OneOf(notation.AllBlanks))
	others := utf8.RuneCountInString(word) - len(cells) - strings.Count(word, "+") - strings.Count(word, "|")
	switch {
	case len(cells)+others < min(30, shape.Area()*3/4) || len(cells) == 0:
		return false
	case slices.Max(cells) == engine.Empty:
		isEmptyGrid := notation.ConsistsOf(word, "0.") || strings.Contains(word, "+")
		return len(cells) == shape.Area() && others == 0 && isEmptyGrid
	case len(cells)+others == shape.Area():
		return len(cells) > shape.Area()/8
	}
	// Borders and mail boundaries are long and have dashes.
	isBorder := strings.ContainsAny(word, "-*") && len(cells) < shape.Area()*3/4
	return others <= len(cells)/3 && !isBorder && !(len(word) <= 64 && hash.MatchString(word))
}

// sizeOfWord returns the size of a word that is a whole grid of any size but 9, and else 0.
func sizeOfWord(word string) int {
	size := notation.SideOf(len(word))
	isOtherSize := size != engine.Classic().Size() && notation.IsKnownSize(size)
	if !isOtherSize || !notation.LooksLikeGrid(strings.Split(word, ""), size) {
		return 0
	}
	return size
}

// puzzleWords returns the words of a line that are meant as puzzles.
func puzzleWords(s *session, text string) (words []string) {
	area := s.shape.Area()
	for word := range strings.FieldsFuncSeq(text, notation.IsWordBreak) {
		pieces := []string{word}
		if len(word) > area {
			pieces = withoutPunctuation(word, area)
		}
		for _, word := range pieces {
			if isTruncated(s, word) || isPuzzleWord(word, s.shape) {
				words = append(words, word)
			}
		}
	}
	return words
}

// isTruncated reports whether a short word of cells is likely a puzzle that was cut short.
func isTruncated(s *session, word string) bool {
	const band = 27
	if len(word) <= s.shape.Size()+3 || len(word) == band && !s.lineByLine {
		return false
	}
	if !notation.ConsistsOf(word, "0123456789._+") || notation.ConsistsOf(word, "._+") {
		return false
	}
	return s.lineByLine && hasBlank(word) || notation.HasTwoBlanks(word) && s.block.Len() == 0
}

var numberedPuzzle = regexp.MustCompile(`^\d{1,6}\.(\d+)$`)

// withoutPunctuation cuts bars, a number, or the end of a sentence off a whole puzzle.
func withoutPunctuation(word string, area int) []string {
	pieces := strings.FieldsFunc(word, notation.OneOf("|?!"))
	if parts := numberedPuzzle.FindStringSubmatch(word); parts != nil {
		pieces = parts[1:]
	} else if strings.Index(word, ".") == area && len(word) == area+1 {
		pieces = []string{word[:area]}
	}
	if slices.ContainsFunc(pieces, func(piece string) bool { return len(piece) == area }) {
		return pieces
	}
	return []string{word}
}

// hasWordOf reports whether a line has a word of at least that many bytes.
func hasWordOf(length int, text string) bool {
	for word := range strings.SplitSeq(text, " ") {
		if len(word) >= length {
			return true
		}
	}
	return false
}

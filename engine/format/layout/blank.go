package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
)

// separators stand between cells, and are never blanks.
const separators = "|,;\"'`[]{} \t"

func isSeparator(char rune) bool {
	return !notation.IsNumeral(char) && strings.ContainsRune(separators, char)
}

// A spelling is a guess at how a grid's rows are written.
type spelling struct {
	blank   string
	byWords bool // a cell is a word, and not a character
}

// A tally is what a line has in some spelling.
type tally struct {
	cells, blanks int
	zero, letter  bool // among the other cells
}

// tallyOf counts a line's cells. It reports false for a line with a usual blank, since a grid has only one kind.
func (s spelling) tallyOf(text string) (t tally, ok bool) {
	inWord := false
	for i := 0; i < len(text); {
		char, length := utf8.DecodeRuneInString(text[i:])
		isCell := notation.IsNumeral(char) || unicode.IsLetter(char)
		switch {
		case text[i] == s.blank[0] && strings.HasPrefix(text[i:], s.blank):
			t.cells, t.blanks = t.cells+1, t.blanks+1
			length, isCell = len(s.blank), false
			if s.blank == "-1" && i+length < len(text) && notation.IsNumeral(rune(text[i+length])) {
				return t, false
			}
		case char == '.' || char == '_' || char == '-':
			return t, false
		case isCell && !(s.byWords && inWord):
			t.cells++
			t.zero = t.zero || char == '0'
			// A letter that starts a line may be its label.
			t.letter = t.letter || !notation.IsNumeral(char) && t.cells > 1
		}
		inWord = isCell
		i += length
	}
	return t, true
}

// mayBeBlank reports whether the symbol can be the blank among the cells of a tally, in a grid of a size.
// Beside another blank, a 0 is a number, which only large grids have; and a letter among letters is a number too.
func (s spelling) mayBeBlank(t tally, size int) bool {
	isLarge := size > 10 && size <= engine.MaxSize+1
	return (isLarge || !t.zero) && !(t.letter && notation.HasLetter(s.blank) && len(s.blank) == 1)
}

// spellingsOf returns the spellings that a line suggests: each of its symbols and words that is no usual cell.
// A line with many symbols is text, and suggests none.
func spellingsOf(text string) (spellings []spelling) {
	if strings.Contains(text, ".") || strings.Contains(text, "_") { // which leave no room for another blank
		return nil
	}
	if isSDXRow(text) {
		return nil
	}
	const mostSymbols, longestWord = 6, len("undefined")
	var symbols []rune
	var hexLetters engine.DigitSet
	for _, char := range text {
		switch d := notation.DigitOf(char, engine.MaxSize); {
		case d > 9:
			hexLetters = hexLetters.With(d)
		case notation.IsCell(char, 9), isSeparator(char), slices.Contains(symbols, char):
		case len(symbols) == mostSymbols:
			return nil
		default:
			symbols = append(symbols, char)
		}
	}
	add := func(blank string) {
		if !slices.Contains(spellings, spelling{blank, false}) {
			spellings = append(spellings, spelling{blank, false}, spelling{blank, true})
		}
	}
	if hexLetters.Len() == 1 {
		isHexLetter := func(char rune) bool { return notation.DigitOf(char, engine.MaxSize) > 9 }
		symbols = append(symbols, rune(text[strings.IndexFunc(text, isHexLetter)]))
	}
	for _, symbol := range symbols {
		add(string(symbol))
	}
	if len(symbols) == 0 && hexLetters == 0 && !strings.Contains(text, "-1") {
		return nil
	}
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if len(spellings) > 3*mostSymbols {
			break
		}
		if word == "-1" || len(word) > 1 && len(word) <= longestWord && !strings.ContainsFunc(word, notation.IsNumeral) {
			add(word)
		}
	}
	return spellings
}

// isSDXRow reports whether a line is nine words, of which some are the player's numbers, as u5 is.
func isSDXRow(text string) bool {
	if !strings.Contains(text, "u") {
		return false
	}
	words := strings.FieldsFunc(text, isSeparator)
	isPlayers := func(word string) bool { return len(word) == 2 && word[0] == 'u' && notation.IsNumeral(rune(word[1])) }
	return len(words) == engine.Classic().Size() && slices.ContainsFunc(words, isPlayers)
}

// OtherBlank finds the rows of a grid whose blank is none of the usual ones, but the one symbol that makes all rows
// equally long. It returns the lines up to its last row, with dots for that symbol, or else nil.
func OtherBlank(lines Lines) []string {
	const fewestCells, mostFullRows, longestGrid = 4, 8, 2000
	for i, text := range lines {
		if i == 0 && len(text) >= fewestCells*fewestCells && len(text) < longestGrid {
			if dotted := withDotsInOneLine(text); dotted != text {
				return []string{dotted}
			}
		}
		if len(text) < fewestCells && i == 0 || len(text) > 16*engine.MaxSize {
			return nil
		}
		if i > 0 && i < mostFullRows && isGap(text) {
			continue
		}
		for _, s := range spellingsOf(text) {
			if dotted := s.withDots(lines); dotted != nil {
				return dotted
			}
		}
		// A row without blanks tells nothing, but the next may.
		if i >= mostFullRows || !isFullRow(text) {
			return nil
		}
	}
	return nil
}

func isFullRow(text string) bool {
	if !notation.ConsistsOf(text, notation.DigitChars[:9]+separators) {
		return false
	}
	cells := len(notation.CellsOf(text, 9, notation.OneOf("")))
	return cells >= 4 && cells == notation.DigitsOf(text, 9).Len()
}

// withDots returns nil unless the lines start with a grid in this spelling. A row may have a cell too many or too few,
// so that it is reported as such.
func (s spelling) withDots(lines Lines) (dotted []string) {
	const fewestRows, enoughRows, mostGrids = 4, 7, 100
	var first tally
	rows, whole, length, varies := 0, 0, 0, false
	for i, text := range lines {
		t, ok := s.tallyOf(text)
		if i == 0 {
			first = t
			ok = ok && (t.blanks == t.cells || strings.ContainsFunc(text, notation.IsNumeral) || t.cells > 9)
		}
		if ok && t.cells >= fewestRows && t.cells <= mostCells && max(t.cells-first.cells, first.cells-t.cells) <= 1 && s.mayBeBlank(t, first.cells) {
			rows, length = rows+1, i+1
			if t.cells == first.cells {
				whole, varies = whole+1, varies || t.blanks != first.blanks
			}
		} else if i == 0 || i > length+1 || !isGap(text) || rows > 0 && rows%first.cells == 0 {
			break
		}
		if rows == mostGrids*first.cells || rows > engine.MaxSize && (!varies || whole < rows*3/4) {
			break
		}
	}
	// A frame stands as often in each row, and so does a blank only by chance.
	isBlank := varies || first.blanks > 1 && first.blanks < first.cells && first.cells == rows && whole == rows
	if whole < max(fewestRows, min(first.cells, enoughRows)) || whole < rows*3/4 || !isBlank {
		return nil
	}
	for i, text := range lines {
		if t, ok := s.tallyOf(text); ok && t.cells >= first.cells-1 {
			text = strings.ReplaceAll(text, s.blank, ".")
		}
		dotted = append(dotted, text)
		if i+1 == length {
			break
		}
	}
	return dotted
}

// withDotsInOneLine rewrites the blanks of a whole grid that is a line, or a word of it.
func withDotsInOneLine(text string) string {
	if dotted := withDotsInGrid(text); dotted != text {
		return dotted
	}
	const shortest = 36
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if len(word) < shortest || len(word) == len(text) {
			continue
		}
		if dotted := withDotsInGrid(word); dotted != word {
			return strings.ReplaceAll(text, word, dotted)
		}
	}
	return text
}

func withDotsInGrid(text string) string {
	for _, s := range spellingsOf(text) {
		t, ok := s.tallyOf(text)
		size := notation.SideOf(t.cells)
		isMixed := t.blanks > t.cells/8 && t.blanks < t.cells*7/8
		if !ok || !isMixed || !notation.IsKnownSize(size) || !s.mayBeBlank(t, size) {
			continue
		}
		dotted := strings.ReplaceAll(text, s.blank, ".")
		isForeign := func(char rune) bool { return !notation.IsCell(char, size) && !isSeparator(char) }
		if !strings.ContainsFunc(dotted, isForeign) {
			return dotted
		}
	}
	return text
}

package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"tvsudoku/engine"
)

// frames may stand between cells.
const frames = "|+!,;\"[]{} \t"

// A row is a line that is, or may be, part of a grid.
type row struct {
	cells  []token
	words  int
	blanks blankKind
	stray  rune // a character that has no place in a row
	// doubtful is set for what could as well be a rule, a date or a number. It is
	// a row only if its grid is short without it.
	doubtful bool

	line    int
	gap     gap // above it
	heading heading
}

// A token is one cell as it is written.
type token struct {
	digits  engine.DigitSet
	group   bool // they are candidates, however few
	starred bool
	user    bool // SudoCue's u
}

// A blankKind is a way to write an empty cell. A grid keeps to one.
type blankKind uint8

const (
	usual blankKind = 1 << iota
	dashes
	stars
	emptyFields
)

var (
	date      = regexp.MustCompile(`^((19|20)\d\d[-.]\d\d?[-.]\d\d?|\d\d?[-.] ?\d\d?[-.] ?(19|20)?\d\d)$`)
	rowLetter = regexp.MustCompile(`^\s*([A-J]|[rR]\d)\s*\|`)
	// Forum posts glue marks to the cells that they speak of.
	candidateWord = regexp.MustCompile(`^[*#@^%$~a-fA-F-]*(u?)([1-9][1-9()-]*|[0._])[*#@^%$~a-fA-F-]*$`)
)

// parseRow reports false for a line that cannot be a row.
func parseRow(text string, size int) (r row, ok bool) {
	if size <= 9 {
		text = rowLetter.ReplaceAllString(text, "")
	}
	words := strings.FieldsFunc(text, oneOf(frames))
	chars := strings.Join(words, "")
	cells := cellsOf(chars, size, oneOf(allBlanks))
	foreign := utf8.RuneCountInString(chars) - len(cells)
	candidates, sorted := parseCandidates(words, size)
	fits := func(count int) bool { return count == size || count == size*size || size == 9 && count == 27 }

	switch {
	case sorted && (len(candidates) == size || len(candidates) == size*size):
		r = row{cells: candidates}
	case foreign == 0 && r.readCells(chars, size, fits), foreign == 0 && r.readFields(text, size):
	case len(candidates) > size*2/3:
		r = row{cells: candidates}
	case len(cells) == 0 || foreign > 0 && (len(cells) < size-2 || foreign > 2):
		return r, false
	default: // a row with a slip, or a number
		r.cells = make([]token, len(cells)+foreign)
		if i := strings.IndexFunc(chars, func(char rune) bool { return !isCell(char, size) }); i >= 0 {
			r.stray, _ = utf8.DecodeRuneInString(chars[i:])
		}
		r.doubtful = foreign > 0 || len(cells) < size-2 || !strings.ContainsAny(chars, "._xX") && len(cells) < 2*size || consistsOf(chars, allBlanks)
	}
	r.words = len(words)
	r.doubtful = r.doubtful || date.MatchString(strings.TrimSpace(text)) || chars == digitChars[:size] || consistsOf(chars, "-*")
	return r, true
}

// readCells tries each kind of blank, and takes the one that makes a whole row.
func (r *row) readCells(chars string, size int, fits func(count int) bool) bool {
	for _, kind := range []struct {
		blankKind
		chars string
	}{{usual, usualBlanks}, {dashes, "-"}, {stars, "*"}} {
		var cells []token
		for i, char := range chars {
			if d := digitOf(char, size); d != engine.Empty || strings.ContainsRune(kind.chars, char) {
				starred := kind.blankKind != stars && i > 0 && chars[i-1] == '*'
				cells = append(cells, token{digits: engine.DigitSet(0).With(d), starred: starred})
			}
		}
		if fits(len(cells)) && (kind.blankKind == usual || !strings.ContainsAny(chars, usualBlanks)) {
			if r.cells = cells; strings.ContainsAny(chars, kind.chars) {
				r.blanks = kind.blankKind
			}
			return true
		}
	}
	return false
}

// readFields reads a spreadsheet's row, in which an empty field is a blank.
func (r *row) readFields(text string, size int) bool {
	separator := separatorOf(strings.TrimSpace(text) + "\t")
	var cells []token
	for field := range strings.SplitSeq(text, separator) {
		field = strings.Trim(field, frames)
		if digits := digitsOf(field, size); len(field) <= 1 && digits.Len() == len(field) {
			cells = append(cells, token{digits: digits})
		} else {
			return false
		}
	}
	if len(cells) < size/2+1 || !slices.Contains(cells, token{}) {
		return false
	}
	r.cells, r.blanks = cells, emptyFields
	return true
}

// parseCandidates returns nil unless the words are cells of a candidate grid,
// and one shows it. Sorted is set if all groups rise, as programs write them.
func parseCandidates(words []string, size int) (cells []token, sorted bool) {
	if size > 9 {
		return nil, false
	}
	shown, sorted := false, true
	for _, word := range words {
		parts := candidateWord.FindStringSubmatch(word)
		if parts == nil {
			return nil, false
		}
		digits := cellsOf(parts[2], size, oneOf(""))
		t := token{digits: digitsOf(parts[2], size), group: len(digits) > 1, user: parts[1] != ""}
		cells, sorted = append(cells, t), sorted && slices.IsSorted(digits)
		shown = shown || t.group && !strings.HasPrefix(word, "*") || t.user || strings.ContainsAny(word, "#@^") || t.group && len(words) == size
	}
	if !shown {
		return nil, false
	}
	return cells, sorted
}

// isRule reports whether a line only draws a border.
func isRule(text string) bool {
	return consistsOf(text, frames+"-=*:'.~_`/\\o") && strings.ContainsAny(text, "-=*~|+")
}

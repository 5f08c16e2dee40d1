package rows

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
)

// candidateWord is a cell with the marks that forum posts glue to it.
var candidateWord = regexp.MustCompile(
	`^[*#@^%$~'(\[+-]*(u?)[a-zA-Z]{0,2}` + // marks before it
		`([1-9][1-9*#+()\[\]-]*|[0._])` + // its digits, or a blank
		`[a-zA-Z]{0,2}[*#@^%$~'-]*$`) // marks after it

// isCandidateBreak reports whether a character is a frame, and cannot be a mark of a cell.
func isCandidateBreak(char rune) bool {
	return notation.IsFrame(char) && !strings.ContainsRune("+[]{}", char)
}

// parseCandidates returns a line's cells if at least one clearly lists candidates, and else nil. Sorted is set if
// each cell's digits rise, as programs write them.
func parseCandidates(text string, size int) (cells []notation.Cell, sorted bool) {
	words := strings.FieldsFunc(text, isCandidateBreak)
	words = slices.DeleteFunc(words, func(word string) bool { return notation.ConsistsOf(word, "+:") })
	isLong := func(word string) bool { return len(word) > 1 }
	if size > 9 || len(words) > 2*size*size || len(words) <= size/2 || !slices.ContainsFunc(words, isLong) {
		return nil, false
	}
	shown, sorted := false, true
	for _, word := range words {
		t, ok := parseCandidateWord(word, size)
		if !ok {
			return nil, false
		}
		cells = append(cells, t)
		sorted = sorted && !t.Unsorted
		// In format 7, stars join two cells into one word.
		mayBeTwoCells := len(words) != size && strings.Contains(word, "*")
		shown = shown || t.User || strings.ContainsAny(word, "#@^") || t.Group && !mayBeTwoCells
	}
	if !shown {
		return nil, false
	}
	return cells, sorted
}

// parseCandidateWord reports false for a number such as 101 or 757. Only a lone candidate may be doubled.
func parseCandidateWord(word string, size int) (t notation.Cell, ok bool) {
	if !notation.ConsistsOf(word, notation.DigitChars[:9]) {
		parts := candidateWord.FindStringSubmatch(word)
		if parts == nil {
			return t, false
		}
		word, t.User = parts[2], parts[1] != ""
	}
	count, last := 0, engine.Empty
	for _, char := range word {
		if d := notation.DigitOf(char, size); d != engine.Empty {
			t.Digits, t.Unsorted = t.Digits.With(d), t.Unsorted || d < last
			count, last = count+1, d
		}
	}
	t.Group = count > 1
	return t, count == t.Digits.Len() || count == 2
}

// areOtherNumbers tells candidates from a table of numbers, and from a grid whose blank is a number such as 99.
// Unless there are givens enough for a puzzle, candidates nearly always rise, and have each digit in a line.
func areOtherNumbers(cells []notation.Cell, size int) bool {
	all := engine.DigitsUpTo(size)
	lines := make([]engine.DigitSet, 2*size) // the rows, and then the columns
	lone := make([]int, size+1)              // by digit
	givens, groups, unsorted := 0, 0, 0
	for c, t := range cells {
		lines[c/size] |= cmp.Or(t.Digits, all)
		lines[size+c%size] |= cmp.Or(t.Digits, all)
		switch {
		case t.Unsorted:
			groups, unsorted = groups+1, unsorted+1
		case t.Group && t.Digits.Len() == 1:
			lone[min(size, int(t.Digits.Lowest()))]++
		case t.Group:
			groups++
		case t.Digits != 0:
			givens++
		}
	}
	lacking := len(slices.DeleteFunc(lines, func(digits engine.DigitSet) bool { return digits&all == all }))
	isBlank := groups == 0 && slices.Max(lone) > 3*size
	return isBlank || givens < notation.FewestGivens(size) && (lacking > size/2 || unsorted > groups/8)
}

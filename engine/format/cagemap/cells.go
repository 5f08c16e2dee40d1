package cagemap

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
)

// cellsOf splits a line at its frames, and a run of cells into its characters. It also returns the sums that follow.
func cellsOf(text string) (cells []string, beside string) {
	if _, list, isAssigned := strings.Cut(text, "= ["); isAssigned {
		text = list
	}
	if sign := strings.IndexByte(text, '='); sign >= 0 {
		label := strings.LastIndexAny(strings.TrimRight(text[:sign], " "), " \t") + 1
		text, beside = text[:label], text[label:]
	}
	if strings.ContainsAny(text, ":(/") && len(text) <= longestLine && rowWithSums().MatchString(text) {
		text = sumMarks.Replace(text)
	}
	if len(text) < shortestRow || len(text) > longestLine || strings.ContainsAny(text, "(/") {
		return nil, ""
	}
	if fields := fieldsWithEmptyOnes(text); fields != nil {
		return fields, beside
	}
	var room [mostSideBySide * engine.MaxSize]string
	words := appendWords(room[:0], text)
	if len(words) == 0 {
		return nil, ""
	}
	byLength := func(a, b string) int { return len(a) - len(b) }
	shortest, longest := len(slices.MinFunc(words, byLength)), len(slices.MaxFunc(words, byLength))
	switch {
	case shortest == longestLabel && longest == longestLabel && areBoxes(words):
		return splitRuns(words, longest), beside
	case longest <= longestLabel && len(words) >= shortestRow:
		return slices.Clone(withoutRowNumber(words, text)), beside
	case isRowWidth(longest):
		return splitRuns(words, longest), beside
	case len(words) == 1 && (longest == 2*9 || longest == 2*9*9):
		return twoDigits.FindAllString(words[0], -1), beside
	case isRowWidth(notation.SideOf(longest)): // whole grids, and then their sums
		end := max(0, strings.LastIndex(text, lastOfLength(words, longest))) + longest
		return splitRuns(appendWords(nil, text[:end]), longest), text[end:] + beside
	}
	return nil, ""
}

// rowWithSums has labels, and after some of them a sum, as in a:16, a/16 or a(16).
// It takes half a megabyte, which most runs are spared.
var rowWithSums = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[\s,;|]*(\pL([:/(]\d\d?\)?)?([\s,;|]+|$))+$`)
})

var sumMarks = strings.NewReplacer(":", "", "/", "", "(", "", ")", "")

// twoDigits are a sum in a run of them.
var twoDigits = regexp.MustCompile(`\d\d`)

func isFrame(char byte) bool {
	switch char {
	case ' ', '\t', '|', ',', ';', '"', '\'', '[', ']', '{', '}':
		return true
	}
	return false
}

// appendWords leaves out a first word like "Cages:".
func appendWords(words []string, text string) []string {
	for start, end := 0, 0; start < len(text); start = end + 1 {
		end = start
		for end < len(text) && !isFrame(text[end]) {
			end++
		}
		isName := len(words) == 0 && end-start > longestLabel+1 && text[end-1] == ':'
		if end > start && !isName {
			words = append(words, text[start:end])
		}
	}
	return words
}

func lastOfLength(words []string, length int) (last string) {
	for _, word := range words {
		if len(word) == length {
			last = word
		}
	}
	return last
}

// areBoxes tells the boxes of up to three grids from a row of numbers with three digits.
func areBoxes(words []string) bool {
	return len(words) <= 6 || len(words) == 9 && slices.ContainsFunc(words, notation.HasLetter)
}

// withoutRowNumber drops a first word that a bar or a colon sets off, if the row is too long with it.
func withoutRowNumber(words []string, text string) []string {
	_, after, _ := strings.Cut(text, words[0])
	isSetOff := strings.HasSuffix(words[0], ":") || strings.HasPrefix(strings.TrimLeft(after, " "), "|")
	if isSetOff && !isRowWidth(len(words)) && isRowWidth(len(words)-1) {
		return words[1:]
	}
	return words
}

// splitRuns splits the words of a length. It returns nil for others, unless they are a row of numbers beside a run.
func splitRuns(words []string, length int) (cells []string) {
	isMisfit := func(word string) bool {
		return len(word) != length && (len(word) >= longestLabel || len(words) <= length)
	}
	if slices.ContainsFunc(words, isMisfit) {
		return nil
	}
	cells = make([]string, 0, len(words)*length)
	for _, word := range words {
		if len(word) == length {
			cells = slices.AppendSeq(cells, strings.SplitSeq(word, ""))
		} else {
			cells = append(cells, word)
		}
	}
	return cells
}

// fieldsWithEmptyOnes returns nil unless a line is a table's row with a cell that has nothing.
func fieldsWithEmptyOnes(text string) []string {
	separator := notation.SeparatorOf(text)
	isAtEnd := strings.HasPrefix(text, separator) || strings.HasSuffix(text, separator)
	if separator == "" && !strings.Contains(text, "|  ") || !isAtEnd && !strings.Contains(text, separator+separator) {
		return nil
	}
	fields := notation.FieldsOf(text)
	isLong := func(field string) bool { return len(field) > longestLabel }
	if !isRowWidth(len(fields)) || slices.ContainsFunc(fields, isLong) {
		return nil
	}
	return fields
}

func isRowWidth(cells int) bool { return slices.Contains(sizes, cells) }

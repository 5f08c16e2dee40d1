package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	squareLabel  = regexp.MustCompile(`^\s*\pL[^:|]{0,12}:`)
	squareRemark = regexp.MustCompile(`[ \t]+(#|//|[<(←]|\[\p{Ll}|\pL\p{Ll}{2}).*$`)
)

// mayBeLetterRow reports whether what looks like words may be cells, which are all of one case.
func mayBeLetterRow(text string) bool {
	return len(text) < 8*largestSize && !strings.ContainsFunc(text, func(char rune) bool {
		isOtherCase := unicode.IsLower(char) && (unicode.IsUpper(rune(text[0])) || strings.Contains(text, " "))
		return char > unicode.MaxASCII || isOtherCase
	})
}

// symbolsOf returns the cells of a line that has nothing else but frames and a remark, and else nil.
func symbolsOf(line string) []string {
	text := plain(unquoted(line))
	if symbols := bareSymbols(text); symbols != nil || !strings.ContainsAny(text, " \t") {
		return symbols
	}
	return bareSymbols(squareRemark.ReplaceAllString(squareLabel.ReplaceAllString(text, ""), ""))
}

func bareSymbols(text string) []string {
	const fewestCells, fewestOfTwoDigits = 4, 10
	words := strings.FieldsFunc(text, oneOf(frames))
	fields := fieldsOf(text)
	switch {
	case len(fields) >= fewestCells && allSymbols(fields):
		return fields
	case len(words) >= fewestOfTwoDigits && allSymbols(words):
		return words
	case len(words) == 0, slices.ContainsFunc(words, func(word string) bool { return len(word) != len(words[0]) }):
		return nil
	}
	joined := strings.Join(words, "")
	chars := strings.Split(joined, "")
	if !allSymbols(chars) || mixesCases(joined) {
		return nil
	}
	return chars
}

// mixesCases tells a title from a row of letters, whose blank x may be of the other case.
func mixesCases(text string) bool {
	has := func(isOfCase func(rune) bool) bool {
		return strings.ContainsFunc(text, func(char rune) bool { return isOfCase(char) && char|0x20 != 'x' })
	}
	return has(unicode.IsLower) && has(unicode.IsUpper)
}

// fieldsOf splits the row of a spreadsheet or of a drawn table, where a cell may be empty.
func fieldsOf(text string) []string {
	const fewestBars = 5
	trimmed := strings.TrimSpace(text)
	switch {
	case strings.ContainsAny(text, "[]{}"):
		return nil
	case strings.Count(text, "|") >= fewestBars && trimmed[0] == '|':
		return columnsOf(strings.TrimSuffix(trimmed[1:], "|"), "|")
	}
	return columnsOf(text, separatorOf(trimmed+"\t"))
}

func allSymbols(texts []string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return !isSymbol(text) })
}

func isBlankRow(symbols []string) bool {
	c := censusOf(symbols)
	return c.blanks+c.zeros == len(symbols)
}

package rows

import (
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine/format/notation"
)

// candidateWord is a cell with the marks that forum posts glue to it.
var candidateWord = regexp.MustCompile(
	`^[*#@^%$~'(\[+-]*(u?)[a-zA-Z]{0,2}` + // marks before it
		`([1-9][1-9*#+()\[\]-]*|[0._])` + // its digits, or a blank
		`[a-zA-Z]{0,2}[*#@^%$~'-]*$`) // marks after it

// parseCandidates returns a line's cells if at least one clearly lists candidates, and else nil. Sorted is set if
// each cell's digits rise, as programs write them.
func parseCandidates(text string, size int) (cells []notation.Cell, sorted bool) {
	words := strings.FieldsFunc(text, notation.OneOf("|!,;\" \t"))
	words = slices.DeleteFunc(words, func(word string) bool { return notation.ConsistsOf(word, "+:") })
	isLong := func(word string) bool { return len(word) > 1 }
	if size > 9 || len(words) <= size/2 || !slices.ContainsFunc(words, isLong) {
		return nil, false
	}
	shown, sorted := false, true
	for _, word := range words {
		parts := candidateWord.FindStringSubmatch(word)
		if parts == nil {
			return nil, false
		}
		digits := notation.CellsOf(parts[2], size, notation.OneOf(""))
		t := notation.Cell{Digits: notation.DigitsOf(parts[2], size), Group: len(digits) > 1, User: parts[1] != ""}
		cells = append(cells, t)
		sorted = sorted && slices.IsSorted(digits)
		// In format 7, stars join two cells into one word.
		mayBeTwoCells := len(words) != size && strings.Contains(word, "*")
		shown = shown || t.User || strings.ContainsAny(word, "#@^") || t.Group && !mayBeTwoCells
	}
	if !shown {
		return nil, false
	}
	return cells, sorted
}

// Package code reads puzzles that are spelled as one word: killers, jigsaws and candidates.
package code

import (
	"slices"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// A decoder reads a puzzle from one word, and reports false for a word that is not of its kind.
type decoder func(word string) (o format.Result, ok bool)

var decoders = []decoder{parseKillerColons, parseKillerArrows, parsePencilMarks, parseSudokuWiki}

// Find returns the first puzzle that a line spells as a code, and the words that it has used, or nil if there is
// none.
func Find(line string) (o format.Result, used []string) {
	isBreak := func(char rune) bool { return char == '|' || notation.IsWordBreak(char) }
	o, used = parseJigsaw(strings.FieldsFunc(line, isBreak))
	if used != nil {
		return o, used
	}
	for _, word := range slices.Concat(strings.FieldsFunc(line, notation.OneOf(",;\"`[] \t")), strings.Fields(line)) {
		for _, parse := range decoders {
			if o, ok := parse(word); ok {
				return o, []string{word}
			}
		}
	}
	return format.Result{}, nil
}

// Package code reads puzzles that are spelled as one word, bare or in a link: killers, jigsaws,
// candidates, and the codes of sudoku.coach, SudokuWiki, puzz.link and SumoCue.
package code

import (
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// A decoder reads a puzzle from one word, and reports false for a word that is not of its kind.
type decoder func(word string) (result format.Result, ok bool)

var (
	linkDecoders = []decoder{parseCoach, parsePuzzLink, parseWikiLink}
	decoders     = []decoder{
		parseKillerColons, parseKillerArrows, parsePencilMarks, parseWikiCode, parseWikiBoard, parseSumoCue,
	}
)

// Shortest is the length below which a word is no code.
const Shortest = 16

// shortestBare is that length for a code of 81 cells, which may be cut short.
const shortestBare = 60

// Find returns the first puzzle that a line spells as a code, and the words that it took. They are nil if there is none.
func Find(line string) (result format.Result, used []string) {
	isBreak := func(char rune) bool { return char == '|' || notation.IsWordBreak(char) }
	if result, used = findBy(linkDecoders, line, quotes); used != nil {
		return result, used
	}
	if result, used = parseJigsaw(strings.FieldsFunc(line, isBreak)); used != nil {
		return result, used
	}
	if len(line) < shortestBare {
		return result, nil
	}
	// A comma or a quote may stand around a code, or be a part of it.
	return findBy(decoders, line, ",;"+quotes, quotes, " \t")
}

// quotes are the characters that may stand around a word.
const quotes = "\"`[]() \t"

// findBy tries the words of a line, as each set of characters parts them.
func findBy(decoders []decoder, line string, breaks ...string) (result format.Result, used []string) {
	for _, chars := range breaks {
		for rest := line; len(rest) >= Shortest; {
			end := strings.IndexAny(rest, chars)
			if end < 0 {
				end = len(rest)
			}
			if result, ok := parseBy(decoders, rest[:end]); ok {
				return result, []string{rest[:end]}
			}
			rest = rest[min(end+1, len(rest)):]
		}
	}
	return result, nil
}

// ParseLink reads an unescaped address whose parts make a puzzle only together, and reports false for any other.
func ParseLink(address string) (result format.Result, ok bool) { return parseBy(linkDecoders, address) }

func parseBy(decoders []decoder, word string) (result format.Result, ok bool) {
	if len(word) < Shortest {
		return result, false
	}
	for _, parse := range decoders {
		if result, ok := parse(word); ok {
			return result, true
		}
	}
	return result, false
}

var head = regexp.MustCompile(
	`^(SCv\d|32_f|SumoCue|[A-Z]9B[0-9a-z]{13}|\d+(x\d+|j)\w*:|bd=|shape=|sudoku/|(fpuzzles|scl|ctc)?N4Ig)`)

// HasHead reports whether a word starts as a code does that names its format.
func HasHead(word string) bool {
	const longestHead = 16
	word = strings.TrimLeft(word, "<('")
	return len(word) >= Shortest && head.MatchString(word[:longestHead])
}

// MayBeBare reports whether a word with this length and count of commas may be a grid's cells, or a code without a head.
func MayBeBare(length, commas int) bool {
	const area, samurai = 81, 369
	lengths := []int{area, 2 * area, 3*area + 1, 4*area + 1, 5 * area, 9 * area, samurai, 12 * 12, 15 * 15, 16 * 16}
	return slices.Contains(lengths, length) && commas <= 1 || commas == area-1
}

func errOtherPuzzle(name string) error { return phrase.New("this is no Sudoku, but %.40q", name) }

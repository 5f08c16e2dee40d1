package code

import (
	"strconv"
	"strings"

	"tvsudoku/internal/phrase"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// PencilCells reads nine characters a cell, where each digit has its own place. It returns nil for other text.
func PencilCells(text string) (cells []notation.Cell) {
	size, at := engine.Classic().Size(), 0
	var digits engine.DigitSet
	for _, char := range text {
		switch place := engine.Digit(at%size + 1); {
		case notation.DigitOf(char, size) == place:
			digits = digits.With(place)
		case strings.ContainsRune(notation.Frames, char):
			continue
		case !strings.ContainsRune(notation.AllBlanks, char):
			return nil
		}
		at++
		if at%size == 0 {
			cells = append(cells, notation.Cell{Digits: digits, Group: digits.Len() > 1})
			digits = 0
		}
	}
	if at%size != 0 {
		return nil
	}
	return cells
}

// parsePencilMarks reads the 729 characters of all cells.
func parsePencilMarks(word string) (o format.Result, ok bool) {
	shape := engine.Classic()
	if len(word) < shape.Area()*shape.Size() {
		return o, false
	}
	cells := PencilCells(word)
	if len(cells) != shape.Area() {
		return o, false
	}
	return format.ResultOf(format.RecordOfCandidates(cells)), true
}

// parseSudokuWiki reads S9B and two digits of base 36 for each cell: a given, 9 more
// than a number of the player's, or 18 more than the bits of its candidates.
func parseSudokuWiki(word string) (o format.Result, ok bool) {
	shape := engine.Classic()
	pairs, ok := strings.CutPrefix(word, "S9B")
	if !ok || len(pairs) < shape.Area() {
		return o, false
	}
	if len(pairs) != 2*shape.Area() {
		return format.Result{Err: notation.WrongCount(len(pairs)/2, shape)}, true
	}
	givens, entries := make(engine.Grid, shape.Area()), make([]engine.Entry, shape.Area())
	for c := range givens {
		pair := pairs[2*c:][:2]
		number, err := strconv.ParseUint(pair, 36, 16)
		switch {
		case err != nil:
			return format.Result{Err: phrase.New("%.20q is no number", pair)}, true
		case number <= 9:
			givens[c] = engine.Digit(number)
		case number <= 18:
			entries[c].Digit = engine.Digit(number - 9)
		default:
			entries[c].Notes = engine.DigitSet(number - 18)
		}
	}
	return format.ResultOf(format.WithCandidatesAsClues(format.NewRecord(shape, givens, entries))), true
}

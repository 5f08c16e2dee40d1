package code

import (
	"strings"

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

package code

import (
	"strconv"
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
func parsePencilMarks(word string) (result format.Result, ok bool) {
	shape := engine.Classic()
	if len(word) < shape.Area()*shape.Size() {
		return result, false
	}
	cells := PencilCells(word)
	if len(cells) != shape.Area() {
		return result, false
	}
	return format.ResultOf(format.RecordOfCandidates(cells)), true
}

// ParseMasks reads a line with the bits of each cell's candidates, as 81 numbers. It reports false for other numbers,
// among which few are a single bit. A puzzle has at least eight different givens.
func ParseMasks(line string) (result format.Result, ok bool) {
	shape := engine.Classic()
	if len(line) < 2*shape.Area() || !strings.Contains(line, "32") && !strings.Contains(line, "64") {
		return result, false
	}
	var masks []engine.DigitSet
	var used engine.DigitSet
	for field := range strings.FieldsFuncSeq(line, notation.OneOf(",; \t\"")) {
		mask, err := strconv.ParseUint(field, 10, shape.Size()+1)
		if err != nil {
			return result, false
		}
		masks, used = append(masks, engine.DigitSet(mask)), used|engine.DigitSet(mask)
	}
	all, singles := engine.DigitsUpTo(shape.Size()), engine.DigitSet(0)
	shift := 0
	if used > all { // the lowest bit is not used, and 1 has the next
		shift = 1
	}
	if used>>shift<<shift != used {
		return result, false
	}
	var cells []notation.Cell
	for _, mask := range masks {
		cell := notation.Cell{Digits: mask >> shift, Group: mask.Len() > 1}
		if cell.Digits == all {
			cell = notation.Cell{}
		}
		if !cell.Group {
			singles |= cell.Digits
		}
		cells = append(cells, cell)
	}
	switch {
	case singles.Len() < shape.Size()-1 || notation.NearestSide(len(cells)) != shape.Size():
		return result, false
	case len(cells) != shape.Area():
		return format.Result{Err: notation.WrongCount(len(cells), shape)}, true
	}
	return format.ResultOf(format.RecordOfCandidates(cells)), true
}

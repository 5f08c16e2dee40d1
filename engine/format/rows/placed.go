package rows

import (
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
)

// HasPlaced reports whether pluses mark the player's numbers, as in 53+4.7, and do not part rows or boxes.
func HasPlaced(text string) bool {
	if !strings.Contains(text, "+") {
		return false
	}
	var places []int // the count of cells before each plus
	cells := 0
	for i, char := range text {
		switch {
		case char == '+' && (i+1 == len(text) || text[i+1] < '1' || text[i+1] > '9'):
			return false
		case char == '+':
			places = append(places, cells)
		case notation.IsCell(char, engine.Classic().Size()):
			cells++
		}
	}
	step := places[0]
	parts := step > 1 && step%3 == 0 && cells == step*(len(places)+1) && !strings.ContainsAny(text, " |")
	for i, place := range places {
		parts = parts && place == step*(i+1)
	}
	return !parts
}

// withPlacedStarred marks the player's numbers in a row with stars in place of pluses.
func withPlacedStarred(text string) string {
	size := engine.Classic().Size()
	if HasPlaced(text) && len(notation.CellsOf(text, size, notation.OneOf(notation.UsualBlanks))) == size {
		return strings.ReplaceAll(text, "+", "*")
	}
	return text
}

// rockboxRow has the player's numbers as A to I, and may have two letters for the notes of each cell.
var rockboxRow = regexp.MustCompile(`^\s*((?:[1-9A-I.]{3}\|){2}[1-9A-I.]{3})\s*(?:;\s*([a-z]{18})\s*)?$`)

func parseRockboxRow(text string) (r row, ok bool) {
	if !strings.Contains(text, "|") || !notation.HasLetter(text) {
		return r, false
	}
	parts := rockboxRow.FindStringSubmatch(text)
	if parts == nil {
		return r, false
	}
	for _, char := range strings.ReplaceAll(parts[1], "|", "") {
		t := notation.Cell{Digits: notation.DigitOf(char, 0).Set(), User: char >= 'A'}
		if t.User {
			t.Digits = t.Digits.With(engine.Digit(char - 'A' + 1))
		}
		r.cells = append(r.cells, t)
	}
	const letters = 26
	for i, pair := range slices.Collect(slices.Chunk([]byte(parts[2]), 2)) {
		r.cells[i].Notes = engine.DigitSet(pair[0]-'a')*letters + engine.DigitSet(pair[1]-'a')
	}
	r.words, r.pattern, r.blanks, r.dotted = 3, "ccc|ccc|ccc", blanksIn(parts[1]), true
	return r, true
}

package format

import (
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine"
)

// recordOfTokens sorts a grid's cells into givens, the player's numbers and notes.
func recordOfTokens(cells []token, candidates bool, shape *engine.Shape) (Record, error) {
	givens, entries := make(engine.Grid, len(cells)), make([]engine.Entry, len(cells))
	for c, t := range cells {
		entries[c].Notes = t.notes
		switch {
		case t.digits == 0:
		case t.group || candidates && !t.user && stillListed(cells, engine.Cell(c), shape):
			entries[c].Notes = t.digits
		case t.user || t.starred && !candidates:
			entries[c].Digit = t.digits.Lowest()
		default:
			givens[c] = t.digits.Lowest()
		}
	}
	return recordOf(shape, givens, entries)
}

// stillListed reports whether a neighbour has a cell's lone digit among its
// candidates, which shows that the digit is not placed yet.
func stillListed(cells []token, c engine.Cell, shape *engine.Shape) bool {
	for peer := range shape.Peers(c) {
		if cells[peer].group && cells[peer].digits&cells[c].digits != 0 {
			return true
		}
	}
	return false
}

// candidatesText writes format 8.2.
func candidatesText(r Record) string {
	game, shape := r.Game, r.Game.Puzzle().Shape()
	cells := make([]token, shape.Area())
	for c := range shape.Cells() {
		entry := game.Entry(c)
		digits := engine.DigitSet(0).With(entry.Digit)
		if digits == 0 {
			digits = game.Possible(c)
			if entry.Notes&digits != 0 {
				digits &= entry.Notes
			}
		}
		cells[c] = token{digits: digits, group: digits.Len() > 1}
	}
	words := make([]string, len(cells))
	for c := range shape.Cells() {
		words[c] = digitsText(cells[c].digits)
		switch {
		case words[c] == "":
			words[c] = "0"
		case game.Entry(c).Digit == engine.Empty && !cells[c].group && !stillListed(cells, c, shape):
			words[c] += words[c] // alone, it would read back as a given
		}
	}
	var text strings.Builder
	for row := range slices.Chunk(words, shape.Size()) {
		text.WriteString(strings.Join(row, " ") + "\n")
	}
	return text.String() + "\n"
}

// candidateWord is a cell with the marks that forum posts glue to it.
var candidateWord = regexp.MustCompile(
	`^[*#@^%$~'(\[+-]*(u?)[a-zA-Z]{0,2}` + // marks before it
		`([1-9][1-9*#+()\[\]-]*|[0._])` + // its digits, or a blank
		`[a-zA-Z]{0,2}[*#@^%$~'-]*$`) // marks behind it

// parseCandidates returns nil unless a line holds cells of a candidate grid, and
// one shows it. Sorted is set if all groups rise, as programs write them.
func parseCandidates(text string, size int) (cells []token, sorted bool) {
	words := strings.FieldsFunc(text, oneOf("|!,;\" \t"))
	words = slices.DeleteFunc(words, func(word string) bool { return consistsOf(word, "+:") })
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
		digits := cellsOf(parts[2], size, oneOf(""))
		t := token{digits: digitsOf(parts[2], size), group: len(digits) > 1, user: parts[1] != ""}
		cells = append(cells, t)
		sorted = sorted && slices.IsSorted(digits)
		// In format 7, stars join two cells into one word.
		mayBeTwoCells := len(words) != size && strings.Contains(word, "*")
		shown = shown || t.user || strings.ContainsAny(word, "#@^") || t.group && !mayBeTwoCells
	}
	if !shown {
		return nil, false
	}
	return cells, sorted
}

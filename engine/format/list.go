package format

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"tvsudoku/engine"
)

// ParseListLine reads one line of a sudoku-list. Even with an error, the record
// holds the description.
func ParseListLine(line string) (Record, error) {
	dump, description := cutDump(line)
	r := Record{Description: oneLine(description)}
	parts := append(strings.Split(dump, ":"), "", "")

	var grids [3]engine.Grid
	for i, name := range []string{"givens", "numbers", "marks"} {
		var err error
		if grids[i], err = parsePart(parts[i]); err != nil {
			return r, fmt.Errorf("the %s have %w", name, err)
		}
	}
	puzzle, err := engine.NewPuzzle(engine.Classic(), grids[0])
	if err != nil {
		return r, err
	}
	if puzzle.GivensCount() == 0 {
		return r, errors.New("there are no givens")
	}

	notes := make([]engine.DigitSet, len(grids[0]))
	for _, field := range parts[3:] {
		r.takeField(field, notes)
	}
	var start engine.Step
	for c := range puzzle.Shape().Cells() {
		entry := engine.Entry{Digit: grids[1][c], Marked: grids[2][c] != engine.Empty, Notes: notes[c]}
		if puzzle.IsGiven(c) {
			entry.Digit, entry.Notes = grids[0][c], 0
		}
		if entry != (engine.Entry{Digit: grids[0][c]}) {
			start = append(start, engine.Move{Cell: c, Entry: entry})
		}
	}
	r.Game, err = engine.Resume(puzzle, engine.History{Start: start})
	return r, err
}

// ListLine returns the record as a line of a sudoku-list, without a line end.
func (r Record) ListLine() string {
	fields := r.fields()
	size := r.Game.Puzzle().Shape().Size()
	parts := []string{formatPart(r.Game.Puzzle().Givens(), size)}
	if r.Game.Touched() || len(fields) > 0 {
		parts = append(parts, formatPart(numbers(r.Game), size), formatPart(marks(r.Game), size))
	}
	return Describe(strings.Join(append(parts, fields...), ":"), r.Description)
}

// Describe replaces the description of a sudoku-list line, good or bad, and
// leaves its dump as it is.
func Describe(line, description string) string {
	dump, _ := cutDump(line)
	return strings.TrimSuffix(dump+" "+oneLine(description), " ")
}

func cutDump(line string) (dump, description string) {
	line = strings.TrimSpace(line)
	if end := strings.IndexFunc(line, unicode.IsSpace); end >= 0 {
		return line[:end], line[end:]
	}
	return line, ""
}

// partReadings are the ways to tell a part's cells from its decoration, in the
// order to try them: the plug-in's README, that with dots, and what the plug-in
// really does.
var partReadings = []func(rune) bool{
	func(char rune) bool { return isNumeral(char) || char == '_' },
	func(char rune) bool { return isNumeral(char) || char == '_' || char == '.' },
	func(char rune) bool { return char != '+' },
}

func isNumeral(char rune) bool { return char >= '0' && char <= '9' }

func parsePart(part string) (engine.Grid, error) {
	area := engine.Classic().Area()
	if part == "" {
		return make(engine.Grid, area), nil
	}
	for _, isCell := range partReadings {
		if grid := cellsOf(part, isCell); len(grid) == area {
			return grid, nil
		}
	}
	return nil, fmt.Errorf("%d cells instead of %d", len(cellsOf(part, partReadings[1])), area)
}

func cellsOf(text string, isCell func(rune) bool) engine.Grid {
	grid := make(engine.Grid, 0, len(text))
	for _, char := range text {
		if isCell(char) {
			grid = append(grid, digitOf(char))
		}
	}
	return grid
}

func formatPart(grid engine.Grid, size int) string {
	return strings.Join(rowsOf(grid, size, '_'), "+")
}

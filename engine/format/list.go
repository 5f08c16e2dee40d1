package format

import (
	"context"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// ParseListLine reads one line of a sudoku-list. Even with an error, the record
// holds the description, and it is a draft if the givens clash.
func ParseListLine(line string) (Record, error) {
	dump, description := listline.Cut(line)
	var r Record
	shape, dump, err := cutShape(dump)
	if err == nil {
		r, err = parseDump(dump, shape)
	}
	r.Description = notation.OneLine(description)
	return r, err
}

func parseDump(dump string, shape *engine.Shape) (Record, error) {
	parts := append(strings.Split(dump, ":"), "", "")
	var grids [3]engine.Grid
	for i := range grids {
		grids[i] = ParsePart(parts[i], shape)
		if len(grids[i]) != shape.Area() {
			return Record{}, phrase.New("%v have %d cells instead of %d", partNames[i], len(grids[i]), shape.Area())
		}
	}
	var fields Record
	entries := make([]engine.Entry, shape.Area())
	for c := range entries {
		entries[c].Marked = grids[2][c] != engine.Empty
		if grids[0][c] == engine.Empty || shape.StartsInFog(engine.Cell(c)) {
			entries[c].Digit = grids[1][c]
		}
	}
	var solution engine.Grid
	for _, field := range parts[3:] {
		if text, ok := strings.CutPrefix(field, solutionField); ok {
			solution = ParsePart(text, shape)
		} else {
			fields.takeField(field, entries, shape.Size())
		}
	}
	r, err := NewRecord(shape, grids[0], entries)
	if err == nil && shape == engine.Classic() && r.Game.Puzzle().GivensCount() == 0 {
		return Record{}, phrase.New("there are no givens")
	}
	switch {
	case solves(solution, r.Game.Puzzle()):
		r.Game, _ = r.Game.WithSolution(solution)
	case solution != nil: // it was left by an edit of the line
		r.StaleSolution = true
	case err == nil && shape.Annotated() && r.Game.Complete(): // only its solution can show a win
		r.Game, _ = r.Game.WithSolution(solved(context.Background(), r.Game.Puzzle()).Solution())
	}
	r.Elapsed, r.Hints, r.Aided = fields.Elapsed, fields.Hints, fields.Aided
	r.foreign = fields.foreign
	return r, err
}

var partNames = [3]error{phrase.New("the givens"), phrase.New("the numbers"), phrase.New("the marks")}

// ListLine returns the record as a line of a sudoku-list, without a line end.
// Only the line of a classic 9×9 puzzle is one that the plug-in can read.
func (r Record) ListLine() string {
	p, fields := r.Game.Puzzle(), r.fields()
	size := p.Shape().Size()
	var parts []string
	switch {
	case r.Draft && len(fields) > 0:
		parts = []string{formatPart(r.Game.Numbers(), size), "", ""}
	case r.Draft:
		parts = []string{formatPart(r.Game.Numbers(), size)}
	case r.Game.Touched() || len(fields) > 0:
		for _, grid := range []engine.Grid{p.Givens(), lastingNumbers(r.Game), marks(r.Game)} {
			parts = append(parts, formatPart(grid, size))
		}
	default:
		parts = []string{formatPart(p.Givens(), size)}
	}
	return Describe(headOf(p.Shape())+strings.Join(append(parts, fields...), ":"), r.Description)
}

func lastingNumbers(g engine.Game) (numbers engine.Grid) {
	for c := range g.Puzzle().Shape().Cells() {
		numbers = append(numbers, g.Lasting(c).Digit)
	}
	return numbers
}

// Describe replaces the description of a sudoku-list line. The rest stays as it is, even if it does not parse.
func Describe(line, description string) string {
	dump, _ := listline.Cut(line)
	return strings.TrimSuffix(dump+" "+notation.OneLine(description), " ")
}

// partBlanks are the guesses at which characters are empty cells, in the order to try them: those that the
// plug-in's README names, those and dots, and all but the plus, which is what the plug-in's code does.
var partBlanks = []func(rune) bool{
	func(char rune) bool { return char == '0' || char == '_' },
	notation.OneOf("0_."),
	func(char rune) bool { return char != '+' },
}

// ParsePart reads the givens, the numbers or the marks of a list line.
// If no guess gives a whole board, it returns the likeliest cells, for the error to count.
func ParsePart(part string, shape *engine.Shape) engine.Grid {
	if part == "" {
		return make(engine.Grid, shape.Area())
	}
	for _, isBlank := range partBlanks {
		if grid := notation.CellsOf(part, shape.Size(), isBlank); len(grid) == shape.Area() {
			return grid
		}
	}
	return notation.CellsOf(part, shape.Size(), partBlanks[1])
}

func formatPart(grid engine.Grid, size int) string {
	return strings.Join(rowsOf(grid, size, '_'), "+")
}

// marks returns 1 for each marked cell.
func marks(g engine.Game) engine.Grid {
	grid := make(engine.Grid, g.Puzzle().Shape().Area())
	for c := range grid {
		if g.Entry(engine.Cell(c)).Marked {
			grid[c] = 1
		}
	}
	return grid
}

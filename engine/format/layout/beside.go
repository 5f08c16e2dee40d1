package layout

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// SideBySide finds grids that share their lines. One of them has to be a proper puzzle or a map of regions,
// since such lines may as well be a table, or hold a band each.
func SideBySide(ctx context.Context, lines Lines, shape *engine.Shape) Found {
	size := shape.Size()
	rows, count := Rows(lines, func(text string) []engine.Digit { return sharedRow(text, size) }, func(int) int { return size })
	if rows == nil {
		return Found{}
	}
	grids := notation.GridsSideBySide[engine.Grid](rows, size)
	puzzles := resultsOf(shape, grids...)
	anyProper := slices.ContainsFunc(puzzles, func(r format.Result) bool { return isProper(ctx, r) })
	if anyProper || slices.ContainsFunc(grids, notation.IsRegionMap) {
		return Found{count, puzzles}
	}
	return Found{}
}

// sharedRow returns the cells of a line with rows of several grids, each set apart from the next, and else nil.
func sharedRow(text string, size int) (row engine.Grid) {
	isDashes := !strings.ContainsFunc(text, notation.IsNumeral) && strings.Contains(text, "-")
	if len(text) <= 2*size || isDashes {
		return nil
	}
	blanks := notation.UsualBlanks
	if !strings.ContainsAny(text, blanks) {
		blanks = "-*"
	}
	isApart := true
	for i, char := range text {
		d := notation.DigitOf(char, size)
		isBlank := d == engine.Empty && strings.ContainsRune(blanks, char) && !strings.HasPrefix(text[i:], "->")
		switch isCell := d != engine.Empty || isBlank; {
		case !isCell && unicode.IsLetter(char), isCell && len(row)%size == 0 && !isApart:
			return nil
		case isCell:
			row, isApart = append(row, d), false
		default:
			isApart = true
		}
	}
	// With as many grids as rows, each line is a grid.
	if count := len(row) / size; len(row)%size != 0 || count < 2 || count >= size {
		return nil
	}
	return row
}

// Package layout finds grids that are known only by how all their lines fit together: by a symbol that fills
// their gaps, by their columns, or as a list of cells.
package layout

import (
	"context"
	"iter"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// Lines yields lines from the present one on, each with its index. They are read only when they are asked for.
type Lines = iter.Seq2[int, string]

// Found has some puzzles, and the count of lines that they took. The zero value is none.
type Found struct {
	Lines   int
	Puzzles []format.Result
}

// mostCells is the longest row. A longer line is a whole grid, and must not wait for the lines after it.
const mostCells = 72

func isDigit(char rune) bool { return char >= '1' && char <= '9' }

// isGap reports whether a line is empty or a border. An arrow may stand between the borders of two grids.
func isGap(text string) bool {
	return notation.ConsistsOf(text, " \t,;") || notation.IsBorder(strings.ReplaceAll(text, ">", ""))
}

func resultsOf(shape *engine.Shape, grids ...engine.Grid) (results []format.Result) {
	for _, grid := range grids {
		results = append(results, format.ResultOf(format.NewRecord(shape, grid, nil)))
	}
	return results
}

func isProper(ctx context.Context, r format.Result) bool {
	return r.Err == nil && notation.HasOneSolution(ctx, r.Game.Puzzle())
}

// Rows parses the first lines as rows of one width, with a few borders or empty lines between them.
// Parse returns nil for a line that is no row, and height says how many rows of a width make a grid.
// It returns the rows and the count of their lines, or nil if some lack.
func Rows[Cell any](lines Lines, parse func(string) []Cell, height func(width int) int) (rows [][]Cell, count int) {
	const widestGap = 3
	for i, text := range lines {
		row := parse(text)
		if len(row) == 0 && i > 0 && i < count+widestGap && isGap(text) {
			continue
		}
		if len(row) == 0 || height(len(row)) == 0 || i > 0 && len(row) != len(rows[0]) {
			break
		}
		rows, count = append(rows, row), i+1
		if len(rows) == height(len(row)) {
			return rows, count
		}
	}
	return nil, 0
}

// Square returns the height function for Rows that accepts only rows of this size.
func Square(size int) func(width int) int {
	return func(width int) int {
		if width != size {
			return 0
		}
		return size
	}
}

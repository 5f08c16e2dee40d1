package layout

import (
	"context"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
)

// CellByCell finds a proper puzzle whose lines have a cell each, or the cells of a row that lie in one box.
func CellByCell(ctx context.Context, lines Lines, shape *engine.Shape) Found {
	size := shape.Size()
	parse := func(text string) []engine.Digit {
		cells := strings.Trim(text, notation.Frames)
		if len(cells) > size || !notation.ConsistsOf(cells, notation.DigitChars[:9]+notation.UsualBlanks+notation.Frames) {
			return nil
		}
		return notation.CellsOf(cells, size, notation.OneOf(notation.UsualBlanks))
	}
	rows, count := Rows(lines, parse, func(width int) int {
		if width != 1 && width != size/engine.BoxHeight(size) {
			return 0
		}
		return shape.Area() / width
	})
	if rows == nil {
		return Found{}
	}
	if puzzles := resultsOf(shape, slices.Concat(rows...)); isProper(ctx, puzzles[0]) {
		return Found{count, puzzles}
	}
	return Found{}
}

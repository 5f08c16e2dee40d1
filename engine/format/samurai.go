package format

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"tvsudoku/engine"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/variants"
)

// SamuraiShape returns the shape of five classic grids that share their corner boxes.
var SamuraiShape = sync.OnceValue(func() *engine.Shape {
	var corners []engine.Place
	for _, corner := range variants.SamuraiGrids(engine.Classic().Size()) {
		corners = append(corners, engine.Place(corner))
	}
	shape, _ := engine.NewLayout(engine.Classic().Size(), corners, nil) // they share whole boxes
	return shape
})

// A samurai is 21 cells wide and high, and has five grids.
const SamuraiSide, SamuraiGrids = 21, 5

func isSamurai(shape *engine.Shape) bool {
	return len(shape.Grids()) == SamuraiGrids && listline.OwnHead(shape) == listline.OwnHead(SamuraiShape())
}

// samuraiText has 21 rows, with spaces in the gaps.
func samuraiText(digits engine.Grid) string {
	rows := slices.Repeat([]string{""}, SamuraiSide)
	for c, char := range string(AppendLine(nil, digits)) {
		row, column := SamuraiShape().Locate(engine.Cell(c))
		rows[row] = fmt.Sprintf("%-*s%c", column, rows[row], char)
	}
	return strings.Join(rows, "\n") + "\n\n"
}

package format

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"tvsudoku/engine"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/phrase"
	"tvsudoku/engine/variants"
)

var samuraiShape = sync.OnceValue(func() *engine.Shape {
	var corners []engine.Place
	for _, corner := range variants.SamuraiGrids(engine.Classic().Size()) {
		corners = append(corners, engine.Place(corner))
	}
	shape, _ := engine.NewLayout(engine.Classic().Size(), corners, nil) // they share whole boxes
	return shape
})

const samuraiSide, samuraiGrids = 21, 5

func isSamurai(shape *engine.Shape) bool {
	return len(shape.Grids()) == samuraiGrids && listline.OwnHead(shape) == listline.OwnHead(samuraiShape())
}

func namesSamurai(text string) bool { return strings.Contains(strings.ToLower(text), "samurai") }

// samuraiText has 21 rows, with spaces in the gaps.
func samuraiText(digits engine.Grid) string {
	rows := slices.Repeat([]string{""}, samuraiSide)
	for c, char := range string(AppendLine(nil, digits)) {
		row, column := samuraiShape().Locate(engine.Cell(c))
		rows[row] = fmt.Sprintf("%-*s%c", column, rows[row], char)
	}
	return strings.Join(rows, "\n") + "\n\n"
}

// samuraiCells returns those of a line that has nothing else but separators, and else nil.
func samuraiCells(text string) engine.Grid {
	const blanks, separators = allBlanks + "#?", " \t|,;"
	if !consistsOf(text, digitChars[:9]+blanks+separators) {
		return nil
	}
	return cellsOf(text, samuraiShape().Size(), oneOf(blanks))
}

// takeSamuraiLine reads one with the five grids in turn, or with all its rows.
func (p *parser) takeSamuraiLine(text string) bool {
	const area, inTurn = 369, samuraiGrids * 81
	if len(text) != area && len(text) != inTurn {
		return false
	}
	switch cells := samuraiCells(text); {
	case len(cells) != len(text):
		return false
	case len(cells) == inTurn:
		p.emitGrids(p.number, slices.Collect(slices.Chunk(cells, inTurn/samuraiGrids)))
	default:
		p.emitSamurai(p.number, cells, nil)
	}
	return true
}

// emitGrids takes the given of a shared cell from either grid.
func (p *parser) emitGrids(line int, five []engine.Grid) {
	shape := samuraiShape()
	givens := shape.JoinGrids(five...)
	var err error
	for grid, own := range five {
		for i, c := range shape.GridCells(grid) {
			if own[i] != engine.Empty && own[i] != givens[c] && err == nil {
				err = phrase.New("two grids disagree about %s, which they share: %d or %d",
					shape.Name(c), own[i], givens[c])
			}
		}
	}
	p.emitSamurai(line, givens, err)
}

func (p *parser) emitSamurai(line int, givens engine.Grid, err error) {
	p.endBlock()
	var r Record
	if err == nil {
		r, err = recordOf(samuraiShape(), givens, nil)
	}
	r.Description = p.heading.take().title()
	p.emit(line, r, err)
}

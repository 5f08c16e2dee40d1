package reader

import (
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

func namesSamurai(text string) bool { return strings.Contains(strings.ToLower(text), "samurai") }

// samuraiCells returns those of a line that has nothing else but separators, and else nil.
func samuraiCells(text string) engine.Grid {
	const blanks, separators = notation.AllBlanks + "#?", " \t|,;"
	if !notation.ConsistsOf(text, notation.DigitChars[:9]+blanks+separators) {
		return nil
	}
	return notation.CellsOf(text, format.SamuraiShape().Size(), notation.OneOf(blanks))
}

// takeSamuraiLine reads one with the five grids in turn, or with all its rows.
func (p *parser) takeSamuraiLine(text string) bool {
	const area, inTurn = 369, format.SamuraiGrids * 81
	if len(text) != area && len(text) != inTurn {
		return false
	}
	switch cells := samuraiCells(text); {
	case len(cells) != len(text):
		return false
	case len(cells) == inTurn:
		p.emitGrids(p.number, slices.Collect(slices.Chunk(cells, inTurn/format.SamuraiGrids)))
	default:
		p.emitSamurai(p.number, cells, nil)
	}
	return true
}

// emitGrids takes the given of a shared cell from either grid.
func (p *parser) emitGrids(line int, five []engine.Grid) {
	shape := format.SamuraiShape()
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
	var r format.Record
	if err == nil {
		r, err = format.NewRecord(format.SamuraiShape(), givens, nil)
	}
	r.Description = p.heading.Take().Title()
	p.emit(line, r, err)
}

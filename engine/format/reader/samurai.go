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

// samuraiCells returns the cells of a line that has only cells and separators, and else nil.
func samuraiCells(text string) engine.Grid {
	const blanks, separators = notation.AllBlanks + "#?", " \t|,;"
	if !notation.ConsistsOf(text, notation.DigitChars[:9]+blanks+separators) {
		return nil
	}
	return notation.CellsOf(text, format.SamuraiShape().Size(), notation.OneOf(blanks))
}

// lookAtSamuraiLine finds one line with the five grids in turn, or with all the rows.
func lookAtSamuraiLine(s *session, l *line) claim {
	const area, gridArea = 369, 81
	text := l.trimmedContent()
	if len(text) != area && len(text) != format.SamuraiGrids*gridArea {
		return claim{}
	}
	switch cells := samuraiCells(text); {
	case len(cells) != len(text):
		return claim{}
	case len(cells) == area:
		return surely(1, func() { emitSamurai(s, l.number, cells, nil) })
	default:
		return surely(1, func() { emitFiveGrids(s, l.number, slices.Collect(slices.Chunk(cells, gridArea))) })
	}
}

// emitFiveGrids joins five grids. A cell that two of them share may be given in either.
func emitFiveGrids(s *session, line int, five []engine.Grid) {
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
	emitSamurai(s, line, givens, err)
}

func emitSamurai(s *session, line int, givens engine.Grid, err error) {
	var r format.Record
	if err == nil {
		r, err = format.NewRecord(format.SamuraiShape(), givens, nil)
	}
	r.Description = s.beginPuzzle()
	s.emit(line, r, err)
}

package reader

import (
	"errors"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/worklimit"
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
		return claimPuzzle(s, 1, samuraiOf(cells))
	default:
		return claimPuzzle(s, 1, samuraiOfGrids(slices.Collect(slices.Chunk(cells, gridArea))))
	}
}

func samuraiOf(givens engine.Grid) format.Result {
	return format.ResultOf(format.NewRecord(format.SamuraiShape(), givens, nil))
}

// samuraiOfGrids joins five grids. A cell that two of them share may be given in either.
func samuraiOfGrids(five []engine.Grid) format.Result {
	shape := format.SamuraiShape()
	givens := shape.JoinGrids(five...)
	for grid, own := range five {
		for i, c := range shape.GridCells(grid) {
			if own[i] != engine.Empty && own[i] != givens[c] {
				return format.Result{Err: phrase.New("two grids disagree about %s, which they share: %d or %d",
					shape.Name(c), own[i], givens[c])}
			}
		}
	}
	return samuraiOf(givens)
}

// A samuraiReader keeps lines for as long as they may be the 21 rows of a samurai, or its five grids.
type samuraiReader struct {
	named bool // the file's name says "samurai"
	lines []*line
	cells []engine.Grid // of the lines that are no borders
}

func (r *samuraiReader) look(s *session, l *line) claim {
	area, text := s.shape.Area(), notation.Plain(l.text())
	var cells engine.Grid
	if s.shape == engine.Classic() && !s.sudoku1.isAmidPuzzle() && !l.unended && !l.continued {
		cells = samuraiCells(text)
	}
	switch {
	case s.bare.isAmidCollection(l) && (len(l.raw) == area || len(cells) == area): // five grids cannot start here
		if s.bare.lastLine < l.number {
			return claimLines(0, func() { s.bare.lastLine = l.number })
		}
	case r.mayBeNext(s, text, cells):
		return claimLines(1, func() { r.add(s, l, cells) })
	case r.holdsLines():
		return claimLines(0, func() { r.end(s) })
	}
	return claim{}
}

func (r *samuraiReader) holdsLines() bool { return len(r.lines) > 0 }
func (r *samuraiReader) inRows() bool     { return len(r.cells) > 0 && !r.inGrids() }

func (r *samuraiReader) inGrids() bool {
	return len(r.cells) > 0 && len(r.cells[0]) == engine.Classic().Area()
}

// mayBeNext reports whether a line can be the next one of a samurai.
func (r *samuraiReader) mayBeNext(s *session, text string, cells engine.Grid) bool {
	isGrid := len(cells) == s.shape.Area()
	switch {
	case len(r.cells) == 0:
		return isGrid || rowOf(0, cells) != nil && !notation.ConsistsOf(text, "-*_|# \t")
	case r.inGrids():
		return isGrid && (r.isNamedSamurai(s) || agree(append(slices.Clip(r.cells), cells)))
	}
	return r.isBorder(text) || rowOf(len(r.cells), cells) != nil
}

// isBorder reports whether a line only parts bands of rows. Dashes alone may be a row of blanks as well.
func (r *samuraiReader) isBorder(text string) bool {
	mayBeRow := notation.ConsistsOf(text, "- \t") && rowOf(len(r.cells), samuraiCells(text)) != nil
	return r.inRows() && notation.ConsistsOf(text, "-+=| \t") && !mayBeRow && len(r.lines) < 3*format.SamuraiSide
}

func (r *samuraiReader) isNamedSamurai(s *session) bool {
	return r.named || slices.ContainsFunc(s.heading, namesSamurai)
}

func (r *samuraiReader) add(s *session, l *line, cells engine.Grid) {
	r.lines = append(r.lines, l.clone())
	if !r.isBorder(notation.Plain(l.text())) {
		r.cells = append(r.cells, cells)
	}
	isWhole := r.inGrids() && len(r.cells) == format.SamuraiGrids || len(r.cells) == format.SamuraiSide
	if isWhole || !l.buffered && !r.mayWait(s) {
		r.end(s)
	}
}

// mayWait reports whether to wait for more lines. A puzzle with one solution is passed on at once,
// since its sender may be waiting for the answer. A samurai's grids mostly have several.
func (r *samuraiReader) mayWait(s *session) bool {
	if !r.inGrids() || len(r.cells) > 2 || r.isNamedSamurai(s) {
		return true
	}
	puzzle, err := engine.NewPuzzle(s.shape, r.cells[len(r.cells)-1])
	if err != nil {
		return false
	}
	_, err = puzzle.Solve(worklimit.With(s.ctx, worklimit.Brief))
	return errors.Is(err, engine.ErrSeveralSolutions)
}

// end emits the lines as a samurai, or else gives them to the other readers.
func (r *samuraiReader) end(s *session) {
	if !r.holdsLines() {
		return
	}
	const tellingRows = 12 // enough to show both kinds of gaps
	lines, cells, inGrids := r.lines, r.cells, r.inGrids()
	r.lines, r.cells = nil, nil
	first, last := lines[0].number, lines[len(lines)-1].number
	switch {
	case inGrids && len(cells) == format.SamuraiGrids && (r.isNamedSamurai(s) || sharesGivens(cells)):
		s.emitTitled(samuraiOfGrids(cells).At(first))
	case len(cells) == format.SamuraiSide:
		var givens engine.Grid
		for row, own := range cells {
			givens = append(givens, rowOf(row, own)...)
		}
		s.emitTitled(samuraiOf(givens).At(first))
	case len(cells) >= tellingRows && len(cells[0]) != len(cells[tellingRows-1]):
		s.emitTitled(format.Result{Err: phrase.New("row %d of the samurai does not fit", len(cells)+1)}.At(last + 1))
	default:
		s.offerAgain(lines)
		if inGrids {
			s.bare.lastLine = last
		}
	}
}

// agree reports whether the first few grids have the same givens in the boxes that they share.
func agree(some []engine.Grid) bool {
	if len(some) <= 2 {
		return true
	}
	shape := format.SamuraiShape()
	return slices.EqualFunc(some, shape.SplitGrids(shape.JoinGrids(some...))[:len(some)], slices.Equal)
}

// rowOf returns a row's cells without what fills its gaps, or nil if their count does not suit it.
func rowOf(row int, cells engine.Grid) (own engine.Grid) {
	if len(cells) < engine.Classic().Size() {
		return nil
	}
	var columns []int
	for column := range format.SamuraiSide {
		if format.SamuraiShape().At(row, column) >= 0 {
			columns = append(columns, column)
		}
	}
	switch {
	case len(columns) == 0:
		return nil
	case len(cells) == len(columns):
		return cells
	case len(cells) != format.SamuraiSide && len(cells) != slices.Max(columns)+1:
		return nil
	}
	for column, d := range cells {
		if slices.Contains(columns, column) {
			own = append(own, d)
		} else if d != engine.Empty {
			return nil
		}
	}
	return own
}

// sharesGivens tells a samurai from five puzzles whose corners happen to be empty.
func sharesGivens(five []engine.Grid) bool {
	return slices.Concat(five...).Filled() > format.SamuraiShape().JoinGrids(five...).Filled()
}

package reader

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/worklimit"
	"tvsudoku/internal/phrase"
)

// samuraiLines are held back for as long as they may be the rows of a samurai, or its five grids.
type samuraiLines struct {
	named bool // the file's name says so
	amid  bool // other puzzles stand right above, so that five grids cannot start here
	first int  // the line's number
	texts []string
	cells []engine.Grid // of those that are no ruling
}

// holdForSamurai reports whether it has taken the present line.
func (p *parser) holdForSamurai() bool {
	s := &p.samurai
	if s.amid && len(p.Bytes()) == p.shape.Area() { // as in a large collection
		return false
	}
	text := notation.Plain(p.text())
	cells := samuraiCells(text)
	if p.shape != engine.Classic() || p.sudoku1 != nil || p.unended || p.continued {
		cells = nil
	}
	if len(s.texts) > 0 && !p.goesOn(text, cells) {
		p.endSamurai()
	}
	if len(s.texts) == 0 {
		s.first = p.number
		starts := p.goesOn(text, cells)
		s.amid = !starts && len(cells) == p.shape.Area()
		if !starts {
			return false
		}
	}
	s.texts = append(s.texts, p.text())
	if !s.isRuling(text) {
		s.cells = append(s.cells, cells)
	}
	if s.inGrids() && len(s.cells) == format.SamuraiGrids || len(s.cells) == format.SamuraiSide || !p.mayWait() {
		p.endSamurai()
	}
	return true
}

func (s *samuraiLines) inGrids() bool {
	return len(s.cells) > 0 && len(s.cells[0]) == engine.Classic().Area()
}

func (s *samuraiLines) inRows() bool { return len(s.cells) > 0 && !s.inGrids() }

// isRuling reports whether a line only parts bands of rows. Dashes alone may be a row of blanks as well.
func (s *samuraiLines) isRuling(text string) bool {
	mayBeRow := notation.ConsistsOf(text, "- \t") && rowOf(len(s.cells), samuraiCells(text)) != nil
	return s.inRows() && notation.ConsistsOf(text, "-+=| \t") && !mayBeRow && len(s.texts) < 3*format.SamuraiSide
}

// goesOn reports whether a line can be the next one of a samurai.
func (p *parser) goesOn(text string, cells engine.Grid) bool {
	s := &p.samurai
	switch {
	case len(s.cells) == 0:
		isGrid := len(cells) == p.shape.Area() && !s.amid
		return isGrid || rowOf(0, cells) != nil && !notation.ConsistsOf(text, "-*_|# \t")
	case s.inGrids():
		return len(cells) == p.shape.Area() && (p.saysSamurai() || agree(append(s.cells, cells)))
	}
	return s.isRuling(text) || rowOf(len(s.cells), cells) != nil
}

func (p *parser) saysSamurai() bool {
	return p.samurai.named || slices.ContainsFunc(p.heading, namesSamurai)
}

// mayWait keeps a program that sends one proper puzzle at a time from waiting for its answer.
func (p *parser) mayWait() bool {
	s := &p.samurai
	if p.buffered || !s.inGrids() || len(s.cells) > 2 || p.saysSamurai() {
		return true
	}
	puzzle, err := engine.NewPuzzle(p.shape, s.cells[len(s.cells)-1])
	if err != nil {
		return false
	}
	_, err = puzzle.Solve(worklimit.With(context.Background(), worklimit.Brief))
	return errors.Is(err, engine.ErrSeveralSolutions)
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
	count := func(digits engine.Grid) int { return len(digits) - strings.Count(string(digits), "\x00") }
	return count(slices.Concat(five...)) > count(format.SamuraiShape().JoinGrids(five...))
}

// endSamurai emits the lines that are held, as a samurai or as whatever else they are.
func (p *parser) endSamurai() {
	s, present := p.samurai, p.number
	p.samurai = samuraiLines{named: s.named}
	const telling = 12 // rows, by which both kinds of gaps have come
	var givens engine.Grid
	switch {
	case s.inGrids() && len(s.cells) == format.SamuraiGrids && (p.saysSamurai() || sharesGivens(s.cells)):
		p.emitGrids(s.first, s.cells)
	case len(s.cells) == format.SamuraiSide:
		for row, cells := range s.cells {
			givens = append(givens, rowOf(row, cells)...)
		}
		p.emitSamurai(s.first, givens, nil)
	case len(s.cells) >= telling && len(s.cells[0]) != len(s.cells[telling-1]):
		p.emitSamurai(s.first+len(s.texts), nil, phrase.New("row %d of the samurai does not fit", len(s.cells)+1))
	default:
		for i, text := range s.texts {
			p.number = s.first + i
			p.search.bytes += len(text) + 1
			p.takeWholeLine(text)
		}
		p.number = present
		p.samurai.amid = s.inGrids()
	}
}

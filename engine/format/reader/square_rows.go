package reader

import (
	"context"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
	"tvsudoku/internal/phrase"
)

// A square is a grid whose size or alphabet is told by its rows, and so cannot be read a row at a time.
type square struct {
	size  int
	rows  [][]string
	lines []int // by row
}

// gatherSquare returns the rows that are about as long as the first, and the count of their lines.
// Of two whole grids in a row it takes only the first.
func gatherSquare(ctx context.Context, in *input, first []string, usualSize int) (*square, int) {
	size := len(first)
	s := &square{size: size, rows: [][]string{first}, lines: []int{in.present.number}}
	ends := []int{1}  // by row: the count of lines up to it
	remarkAt := 0     // the rows above a line of text
	gapAt := 0        // the rows above the last blank line within the grid
	isSpaced := false // a blank line stands after each row
gathering:
	for lines, next := range in.following {
		text, count := next.trimmed(), len(s.rows)
		isSpaced = isSpaced || text == "" && count == 1
		isBreak := text == "" && !strings.Contains(next.text(), "\t")
		switch {
		case isBreak && (count%size == 0 || !isSpaced && size%count != 0 && !endsBand(count, size)):
			break gathering
		case isBreak && count < size:
			gapAt = count
		case isBreak, title.IsComment(text), isBorder(text, first):
		case remarkAt == 0 && count < size && isWords(text, size):
			remarkAt = count
		default:
			symbols := notation.SymbolsOf(next.text())
			isOfOtherSize := len(symbols) == usualSize && len(symbols) != size
			if next.unended || isOfOtherSize || max(len(symbols)-size, size-len(symbols)) > size/6 {
				break gathering
			}
			s.rows, s.lines, ends = append(s.rows, symbols), append(s.lines, next.number), append(ends, lines)
		}
		if len(s.rows) == 2*size || lines == 8*size {
			break
		}
	}
	switch {
	case len(s.rows) > size+1 && gapAt > 0 && !isSpaced: // no blank line follows the grid, so that one has ended a short grid
		s.rows = s.rows[:gapAt]
	case len(s.rows) == 2*size:
		s.rows = s.rows[:size]
	}
	if remarkAt > 0 && remarkAt < len(s.rows) && !s.hasOneSolution(ctx) { // then the text has ended a short grid
		s.rows = s.rows[:remarkAt]
	}
	lines := ends[len(s.rows)-1]
	s.dropSurplus()
	return s, lines
}

// isBorder reports whether a line is a border, in a grid with that first row.
func isBorder(text string, first []string) bool {
	text = notation.Plain(notation.Unquoted(text))
	hasDashes := slices.Contains(first, "-") && !notation.IsBlankRow(first)
	mayBeRow := hasDashes && notation.ConsistsOf(text, "- \t|,;") && len(notation.SymbolsOf(text)) == len(first)
	return notation.IsBorder(text) && strings.ContainsAny(text, "-=+") && !mayBeRow
}

// endsBand reports whether so many rows can be whole bands of boxes.
func endsBand(rows, size int) bool {
	for height := 2; height < size; height++ {
		if size%height == 0 && rows%height == 0 && height*height*2 >= size {
			return true
		}
	}
	return false
}

// dropSurplus takes empty rows and a header off a grid that has too many rows.
func (s *square) dropSurplus() {
	for len(s.rows) > s.size {
		top := notation.IsBlankRow(s.rows[0]) || notation.IsCount(s.rows[0])
		bottom := notation.IsBlankRow(s.rows[len(s.rows)-1])
		switch {
		case top == bottom:
			return
		case top:
			s.rows, s.lines = s.rows[1:], s.lines[1:]
		default:
			s.rows = s.rows[:len(s.rows)-1]
		}
	}
}

func (s *square) hasOneSolution(ctx context.Context) bool {
	r, err := s.record(0)
	return err == nil && notation.HasOneSolution(ctx, r.Game.Puzzle())
}

// isGrid reports whether the rows are meant as a grid, even a faulty one.
func (s *square) isGrid() bool {
	symbols := slices.Concat(s.rows...)
	c := notation.CountSymbols(symbols)
	if len(symbols) == s.size*s.size && notation.LooksLikeGrid(symbols, s.size) {
		return true
	}
	whole := slices.DeleteFunc(slices.Clone(s.rows), func(row []string) bool { return len(row) != s.size })
	if s.size > 9 {
		return len(whole) > s.size/2 && c.Highest > 9 && c.Blanks+c.Zeros > len(symbols)/4
	}
	return len(whole) > max(2, s.size/2-1) && c.Fits(s.size) && c.Blanks > len(symbols)/4 && c.Blanks < len(symbols)
}

// record reads the rows, with boxes of a width, or the usual ones for 0.
func (s *square) record(boxWidth int) (format.Record, error) {
	shape, err := notation.UsualShape(s.size)
	if err != nil {
		return format.Record{}, err
	}
	symbols := slices.Concat(s.rows...)
	for i, row := range s.rows {
		if len(row) != s.size {
			wrong := notation.WrongCount(len(symbols), shape)
			return format.Record{}, phrase.New("%w; line %d has %d", wrong, s.lines[i], len(row))
		}
	}
	givens, err := notation.GridOfSymbols(symbols, s.size)
	if err == nil && boxWidth > 0 {
		shape, err = engine.NewShape(s.size, notation.Boxes(s.size, boxWidth))
	}
	if err != nil {
		return format.Record{}, err
	}
	return format.NewRecord(shape, givens, nil)
}

// boxWidthOf returns how many cells a row has between its bars, or 0 if they mark no boxes.
func boxWidthOf(text string, size int) int {
	stacks := len(strings.FieldsFunc(strings.TrimSpace(notation.Unquoted(text)), notation.OneOf("|")))
	if stacks < 2 || stacks == size || size%stacks != 0 || notation.SideOf(size) > 0 {
		return 0
	}
	return size / stacks
}

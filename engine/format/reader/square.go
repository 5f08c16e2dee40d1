package reader

import (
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
	size   int
	rows   [][]string
	lines  []int // by row
	goesOn bool  // as many rows again follow
}

// maySquare reports whether a grid of a size is for takeSquare, given its first row.
func (p *parser) maySquare(size int, first []string) bool {
	if size == p.shape.Size() {
		return size > 9 || notation.CountSymbols(first).CountsFromA(size)
	}
	return notation.IsKnownSize(size) && p.shape == engine.Classic()
}

// takeSquare reads a grid from the present line on, or one that stands on that line with separators.
func (p *parser) takeSquare(text string) bool {
	isBare := len(text) == p.shape.Area() && !strings.ContainsAny(text, notation.Frames)
	if isBare || title.IsComment(text) || p.number <= p.search.tableUntil {
		return false
	}
	first, line := notation.SymbolsOf(p.text()), p.number
	size := notation.SideOf(len(first))
	isOneWord := strings.Contains(text, strings.Join(first, ""))
	isWhole := !isOneWord && p.maySquare(size, first) && notation.LooksLikeGrid(first, size)
	var r format.Record
	var err error
	taken := p.maySquare(len(first), first) && !isRuling(text, first) && !notation.IsDate(text) &&
		p.attempt(func() bool {
			s := p.gatherSquare(first)
			isMeant := s.isGrid()
			if isMeant {
				r, err = s.record(boxWidthOf(notation.Plain(text), s.size))
			} else if s.goesOn && p.search.bytes > lineLimit { // to try each of its rows would take long
				p.search.tableUntil = s.lines[s.size-1]
			}
			return isMeant
		})
	if !taken && isWhole {
		r, err = format.RecordOfSymbols(first, size)
	}
	if taken || isWhole {
		p.holdSquare(line, r, err)
	}
	return taken || isWhole
}

func (p *parser) holdSquare(line int, r format.Record, err error) {
	p.endText()
	name := p.heading.Take().Title()
	if header := notation.FieldsOf(name); len(header) < 2 || !notation.IsCount(header) {
		r.Description = name
	}
	p.hold(line, r, err)
}

// isRuling reports whether a line is a border, in a grid with that first row.
func isRuling(text string, first []string) bool {
	text = notation.Plain(notation.Unquoted(text))
	hasDashes := slices.Contains(first, "-") && !notation.IsBlankRow(first)
	mayBeRow := hasDashes && notation.ConsistsOf(text, "- \t|,;") && len(notation.SymbolsOf(text)) == len(first)
	return notation.IsRule(text) && strings.ContainsAny(text, "-=+") && !mayBeRow
}

// gatherSquare takes the rows that are about as long as the first. It leaves a second grid, if that is whole.
func (p *parser) gatherSquare(first []string) *square {
	s := &square{size: len(first), rows: [][]string{first}, lines: []int{p.number}}
	ends := []int{len(p.trail)} // by row
	remarkAt := 0               // the rows above a line of text
	isSpaced := false           // a blank line stands behind each row
	for len(s.rows) < 2*s.size && len(p.trail) < 8*s.size && p.Scan() {
		text, count := strings.TrimSpace(p.text()), len(s.rows)
		isSpaced = isSpaced || text == "" && count == 1
		isBreak := text == "" && !strings.Contains(p.text(), "\t")
		if isBreak && (count%s.size == 0 || !isSpaced && s.size%count != 0 && !endsBand(count, s.size)) {
			break
		}
		if isBreak || title.IsComment(text) || isRuling(text, first) {
			continue
		}
		if remarkAt == 0 && count < s.size && notation.IsProse(text, s.size) && !notation.MayBeLetterRow(text) {
			remarkAt = count
			continue
		}
		symbols := notation.SymbolsOf(p.text())
		isOfOtherSize := len(symbols) == p.shape.Size() && len(symbols) != s.size
		if p.unended || isOfOtherSize || max(len(symbols)-s.size, s.size-len(symbols)) > s.size/6 {
			break
		}
		s.rows, s.lines = append(s.rows, symbols), append(s.lines, p.number)
		ends = append(ends, len(p.trail))
	}
	s.goesOn = len(s.rows) == 2*s.size
	if s.goesOn {
		s.rows = s.rows[:s.size]
	}
	if remarkAt > 0 && !s.hasOneSolution() { // so the text ends a short grid
		s.rows = s.rows[:remarkAt]
	}
	for len(p.trail) > ends[len(s.rows)-1] {
		p.unread()
	}
	s.dropSurplus()
	return s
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

// dropSurplus takes empty rows and a header off a grid that is long with them.
func (s *square) dropSurplus() {
	for len(s.rows) > s.size {
		top, bottom := notation.IsBlankRow(s.rows[0]) || notation.IsCount(s.rows[0]), notation.IsBlankRow(s.rows[len(s.rows)-1])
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

func (s *square) hasOneSolution() bool {
	r, err := s.record(0)
	return err == nil && notation.IsQuicklySolved(r.Game.Puzzle())
}

// isGrid reports whether the rows are a grid, be it with a fault.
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

// record takes the boxes to be as wide as they are drawn, unless that is 0.
func (s *square) record(boxWidth int) (format.Record, error) {
	shape, err := notation.UsualShape(s.size)
	if err != nil {
		return format.Record{}, err
	}
	symbols := slices.Concat(s.rows...)
	for i, row := range s.rows {
		if len(row) != s.size {
			return format.Record{}, phrase.New("%w; line %d has %d", notation.WrongCount(len(symbols), shape), s.lines[i], len(row))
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

package reader

import (
	"slices"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// withoutLastEmpty cuts off empty fields, and keeps at least so many.
func withoutLastEmpty(fields []string, kept int) []string {
	for len(fields) > kept && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// takeSheet reads a spreadsheet's grid that has an index column, from its header or its first row on.
func (p *parser) takeSheet(text string) bool {
	if notation.SeparatorOf(text) == "" && !strings.HasPrefix(text, "|") {
		return false
	}
	first := notation.FieldsOf(notation.Plain(p.text()))
	if header := withoutLastEmpty(first, 0); len(header) > 1 && notation.IsCount(header[1:]) && notation.IsKnownSize(len(header)-1) {
		first = header
	}
	size := len(first) - 1
	if !notation.IsKnownSize(size) || !notation.IsCount(first[:1]) && !notation.IsCount(first[1:]) {
		return false
	}
	s, start := square{size: size}, p.number
	taken := p.attempt(func() bool {
		rows := [][]string{first}
		for len(rows) <= size && len(p.trail) < 4*size && p.Scan() {
			line := notation.Plain(p.text())
			fields := notation.FieldsOf(line)
			if notation.ConsistsOf(line, ",;|-: \t") {
				continue
			}
			if len(fields) == 0 {
				return false
			}
			// A row may lack its last empty fields.
			fields = withoutLastEmpty(fields, size+1)
			rows = append(rows, append(fields, make([]string, max(0, size+1-len(fields)))...))
			s.rows = notation.WithoutLabels(rows)
			if len(s.rows) == size && len(s.rows[0]) == size {
				s.lines = slices.Repeat([]int{p.number}, size)
				return notation.AllSymbols(slices.Concat(s.rows...))
			}
		}
		return false
	})
	if taken {
		r, err := s.record(0)
		p.holdSquare(start, r, err)
	}
	return taken
}

// takeWideRow reads a spreadsheet that has a puzzle a row and a column a cell, below a header that numbers them.
func (p *parser) takeWideRow(text string) bool {
	const mostOtherColumns = 4
	area, separator := p.shape.Area(), notation.SeparatorOf(text)
	if separator == "" || strings.Count(p.text(), separator) < area-1 {
		return false
	}
	fields := notation.FieldsOf(notation.Plain(p.text()))
	for first := range min(mostOtherColumns, len(fields)-area) + 1 {
		if notation.IsCount(fields[first:][:area]) {
			p.endText()
			p.table = table{firstCell: first + 1}
			return true
		}
	}
	first := p.table.firstCell - 1
	if first < 0 || len(fields) < first+area {
		return false
	}
	r, err := format.RecordOfSymbols(fields[first:][:area], p.shape.Size())
	p.holdSquare(p.number, r, err)
	return true
}

package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// ordinalOf returns what a label such as 3, R3, "row 3" or C counts.
func ordinalOf(label string) (ordinal int, ok bool) {
	if worth, isLetter := worthOf(label); isLetter {
		return worth - 9, true
	}
	label = strings.TrimSuffix(label, ".0")
	ordinal, err := strconv.Atoi(strings.TrimLeftFunc(label, func(char rune) bool { return !unicode.IsDigit(char) }))
	return ordinal, err == nil
}

// isCount reports whether some labels count up from 0 or 1, as a header or an index does.
func isCount(labels []string) bool {
	first := 0
	for i, label := range labels {
		ordinal, ok := ordinalOf(label)
		if i == 0 {
			first = ordinal
		}
		if !ok || first > 1 || ordinal != first+i {
			return false
		}
	}
	return len(labels) > 0
}

// withoutLabels takes a header row and an index column off a table that is square without them.
func withoutLabels(rows [][]string) [][]string {
	if len(rows) < 2 {
		return rows
	}
	header, width := rows[0], len(rows[1])
	hasHeader := len(rows) >= width && len(header) > 1 && isCount(header[1:])
	if hasHeader && len(rows) == width+1 {
		return rows[1:]
	}
	body := rows
	if hasHeader {
		body = rows[1:]
	}
	var index []string
	var cells [][]string
	for _, row := range body {
		if len(row) == 0 {
			return rows
		}
		index, cells = append(index, row[0]), append(cells, row[1:])
	}
	if len(body) != width-1 || !isCount(index) {
		return rows
	}
	return cells
}

// withoutLastEmpty cuts off empty fields, and keeps at least so many.
func withoutLastEmpty(fields []string, kept int) []string {
	for len(fields) > kept && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// takeSheet reads a spreadsheet's grid that has an index column, from its header or its first row on.
func (p *parser) takeSheet(text string) bool {
	if separatorOf(text) == "" && !strings.HasPrefix(text, "|") {
		return false
	}
	first := fieldsOf(plain(p.text()))
	if header := withoutLastEmpty(first, 0); len(header) > 1 && isCount(header[1:]) && isKnownSize(len(header)-1) {
		first = header
	}
	size := len(first) - 1
	if !isKnownSize(size) || !isCount(first[:1]) && !isCount(first[1:]) {
		return false
	}
	s, start := square{size: size}, p.number
	taken := p.attempt(func() bool {
		rows := [][]string{first}
		for len(rows) <= size && len(p.trail) < 4*size && p.Scan() {
			line := plain(p.text())
			fields := fieldsOf(line)
			if consistsOf(line, ",;|-: \t") {
				continue
			}
			if len(fields) == 0 {
				return false
			}
			// A row may lack its last empty fields.
			fields = withoutLastEmpty(fields, size+1)
			rows = append(rows, append(fields, make([]string, max(0, size+1-len(fields)))...))
			s.rows = withoutLabels(rows)
			if len(s.rows) == size && len(s.rows[0]) == size {
				s.lines = slices.Repeat([]int{p.number}, size)
				return allSymbols(slices.Concat(s.rows...))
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
	area, separator := p.shape.Area(), separatorOf(text)
	if separator == "" || strings.Count(p.text(), separator) < area-1 {
		return false
	}
	fields := fieldsOf(plain(p.text()))
	for first := range min(mostOtherColumns, len(fields)-area) + 1 {
		if isCount(fields[first:][:area]) {
			p.endText()
			p.table = table{firstCell: first + 1}
			return true
		}
	}
	first := p.table.firstCell - 1
	if first < 0 || len(fields) < first+area {
		return false
	}
	r, err := recordOfSymbols(fields[first:][:area], p.shape.Size())
	p.holdSquare(p.number, r, err)
	return true
}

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

// lookAtSheet finds a spreadsheet's grid that has an index column, from its header or its first row on.
func lookAtSheet(s *session, l *line) claim {
	first := firstSheetRow(l)
	if first == nil {
		return claim{}
	}
	size, table := len(first)-1, [][]string{first}
	for lines, next := range s.in.following {
		text := notation.Plain(next.text())
		if !notation.ConsistsOf(text, ",;|-: \t") {
			fields := withoutLastEmpty(notation.FieldsOf(text), size+1)
			if len(fields) == 0 {
				break
			}
			// A row may lack its last empty fields.
			table = append(table, append(fields, make([]string, max(0, size+1-len(fields)))...))
		}
		cells := notation.WithoutLabels(table)
		isWhole := len(cells) == size && len(cells[0]) == size
		if isWhole && notation.AllSymbols(slices.Concat(cells...)) {
			grid := square{size: size, rows: cells, lines: slices.Repeat([]int{next.number}, size)}
			return claimSquare(s, lines, format.ResultOf(grid.record(0)))
		}
		if isWhole || len(table) > size || lines == 4*size {
			break
		}
	}
	return claim{}
}

// firstSheetRow returns the fields of a header, or of a row with the first index. It returns nil for other lines.
func firstSheetRow(l *line) []string {
	if notation.SeparatorOf(l.trimmed()) == "" && !strings.HasPrefix(l.trimmed(), "|") {
		return nil
	}
	fields := notation.FieldsOf(notation.Plain(l.text()))
	if header := withoutLastEmpty(fields, 0); notation.IsKnownSize(len(header)-1) && notation.IsCount(header[1:]) {
		return header
	}
	if notation.IsKnownSize(len(fields)-1) && (notation.IsCount(fields[:1]) || notation.IsCount(fields[1:])) {
		return fields
	}
	return nil
}

// lookAtWideRow reads a spreadsheet that has a puzzle a row and a column a cell, below a header that numbers them.
func lookAtWideRow(s *session, l *line) claim {
	const mostOtherColumns = 4
	area, separator := s.shape.Area(), notation.SeparatorOf(l.trimmed())
	if separator == "" || strings.Count(l.text(), separator) < area-1 {
		return claim{}
	}
	fields := notation.FieldsOf(notation.Plain(l.text()))
	for first := range min(mostOtherColumns, len(fields)-area) + 1 {
		if notation.IsCount(fields[first:][:area]) {
			return claimLines(1, func() {
				s.flush()
				s.header = csvHeader{firstCell: first + 1}
			})
		}
	}
	first := s.header.firstCell - 1
	if first < 0 || len(fields) < first+area {
		return claim{}
	}
	return claimSquare(s, 1, format.ResultOf(format.RecordOfSymbols(fields[first:][:area], s.shape.Size())))
}

package notation

import (
	"strconv"
	"strings"
	"unicode"
)

// ordinalOf returns what a label such as 3, R3, "row 3" or C counts.
func ordinalOf(label string) (ordinal int, ok bool) {
	if value, isLetter := SymbolValue(label); isLetter {
		return value - 9, true
	}
	label = strings.TrimSuffix(label, ".0")
	ordinal, err := strconv.Atoi(strings.TrimLeftFunc(label, func(char rune) bool { return !unicode.IsDigit(char) }))
	return ordinal, err == nil
}

// IsCount reports whether some labels count up from 0 or 1, as a header or an index does.
func IsCount(labels []string) bool {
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

// WithoutLabels takes a header row and an index column off a table that is square without them.
func WithoutLabels(rows [][]string) [][]string {
	if len(rows) < 2 {
		return rows
	}
	header, width := rows[0], len(rows[1])
	hasHeader := len(rows) >= width && len(header) > 1 && IsCount(header[1:])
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
	if len(body) != width-1 || !IsCount(index) {
		return rows
	}
	return cells
}

// Package listline knows the outline of a sudoku-list's line: enough to look through
// 250,000 of them without parsing any. It also has our own spelling of rules.
// Package format reads and writes whole lines.
//
//	[tvVERSION|SIZE|RULE|…|]GIVENS[:NUMBERS[:MARKS[:FIELD]…]] description
package listline

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// SizeLimit is the most bytes that one of a list's files may hold.
const SizeLimit = 64 << 20

// Cut splits a line into its description and its dump, which is the plug-in's word for all before the first space.
func Cut(line string) (dump, description string) {
	line = strings.TrimSpace(line)
	if end := strings.IndexFunc(line, unicode.IsSpace); end >= 0 {
		return line[:end], line[end:]
	}
	return line, ""
}

var versionMark = regexp.MustCompile(`^tv\d+\|`)

// HasShape reports whether a line is that of another size or variant.
func HasShape(line string) bool {
	return strings.HasPrefix(line, "tv") && versionMark.MatchString(line)
}

// CutShape parts the head of a variant's dump, without its last bar, from the cells.
// A classic dump has none, though bars may part its rows.
func CutShape(dump string) (head, cells string) {
	if !HasShape(dump) {
		return "", dump
	}
	first, _, _ := strings.Cut(dump, ":")
	end := strings.LastIndex(first, "|")
	return dump[:end], dump[end+1:]
}

func grids(line string) []string {
	dump, _ := Cut(line)
	_, cells := CutShape(dump)
	return strings.SplitN(cells, ":", 3)
}

// GivenDigits returns what all spellings of one puzzle have in common.
func GivenDigits(line string) string {
	return strings.Map(func(char rune) rune {
		if char < '1' || char > '9' {
			return -1
		}
		return char
	}, grids(line)[0])
}

// MayBeFull reports whether the givens or the numbers have none of the usual blanks.
func MayBeFull(line string) bool {
	parts := grids(line)
	return slices.ContainsFunc(parts[:min(2, len(parts))], func(part string) bool {
		return part != "" && !strings.ContainsAny(part, "_.0")
	})
}

// Package title picks a puzzle's description from the text around it.
package title

import (
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine/format/notation"
)

// A Heading is the last few lines of text above a puzzle.
type Heading []string

var (
	// qqwing prints these below the puzzle that they are about.
	statistic = regexp.MustCompile(`^(Number of [\w /]+: \d+|Difficulty: \w+|` +
		`Puzzle has no solution.|The solution to the puzzle is unique.)$`)
	sdkHeader = regexp.MustCompile(`^#[ABCDHLNSTU][^a-z]|^(?i:\[puzzle\])$`)
	numbering = regexp.MustCompile(`^#\d+\b.{30}`)
)

// IsComment reports whether a line starts with // or #, and is neither a numbered puzzle nor a row.
func IsComment(text string) bool {
	if !strings.HasPrefix(text, "#") {
		return strings.HasPrefix(text, "//")
	}
	hashesAsCells := !notation.HasLetter(text) && strings.Count(text, "#") >= 3 && !notation.ConsistsOf(text, "# ")
	return !numbering.MatchString(text) && !hashesAsCells
}

// Add adds a line below the others.
func (h *Heading) Add(text string) {
	const kept = 12
	if !statistic.MatchString(text) {
		*h = slices.Concat((*h)[max(0, len(*h)-kept):], Heading{text})
	}
}

// Take returns the heading, and leaves none for the next puzzle.
func (h *Heading) Take() Heading {
	taken := *h
	*h = nil
	return taken
}

// HasSection reports whether a line is [name].
func (h Heading) HasSection(name string) bool {
	return slices.ContainsFunc(h, func(line string) bool { return strings.EqualFold(line, "["+name+"]") })
}

// Title returns the line that is most like a title; of equals, the last.
func (h Heading) Title() (title string) {
	const (
		none = iota
		unlikely
		comment
		name
		declared
	)
	best := unlikely
	isSDK := slices.ContainsFunc(h, sdkHeader.MatchString)
	for _, line := range h {
		text, rank := trimmed(WithoutAddresses(line), "#/=*-,;\" \t"), name
		switch {
		case isSDK && strings.HasPrefix(line, "#D"):
			text, rank = line[2:], declared
		case isSDK && (line[0] == '#' || line[0] == '['), text == "", noTitle.MatchString(text):
			rank = none
		case !notation.HasLetter(text), strings.HasSuffix(text, "."):
			rank = unlikely
		case IsComment(line):
			rank = comment
		}
		if rank >= best {
			best, title = rank, notation.OneLine(strings.TrimSuffix(text, ":"))
		}
	}
	return title
}

// noTitle is the start of format 7, and that of a link which Windows has saved.
var noTitle = regexp.MustCompile(`^(\d, *\d|\[InternetShortcut\])$`)

package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A heading is the last few lines of text above a puzzle.
type heading []string

var (
	// qqwing prints these below the puzzle that they are about.
	statistic = regexp.MustCompile(`^(Number of [\w /]+: \d+|Difficulty: \w+|` +
		`Puzzle has no solution.|The solution to the puzzle is unique.)$`)
	sdkHeader = regexp.MustCompile(`^#[ABCDHLNSTU][^a-z]|^(?i:\[puzzle\])$`)
	numbering = regexp.MustCompile(`^#\d+\b.{30}`)
)

func isComment(text string) bool {
	if !strings.HasPrefix(text, "#") {
		return strings.HasPrefix(text, "//")
	}
	hashesAsCells := !hasLetter(text) && strings.Count(text, "#") >= 3 && !consistsOf(text, "# ")
	return !numbering.MatchString(text) && !hashesAsCells
}

func (h *heading) add(text string) {
	const kept = 12
	if !statistic.MatchString(text) {
		*h = slices.Concat((*h)[max(0, len(*h)-kept):], heading{text})
	}
}

// take returns the heading, and leaves none for the next puzzle.
func (h *heading) take() heading {
	taken := *h
	*h = nil
	return taken
}

func (h heading) hasSection(name string) bool {
	return slices.ContainsFunc(h, func(line string) bool { return strings.EqualFold(line, "["+name+"]") })
}

// title returns the line that is most like one; of equals, the last.
func (h heading) title() (title string) {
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
		text, rank := trimmed(withoutAddresses(line), "#/=*-,;\" \t"), name
		switch {
		case isSDK && strings.HasPrefix(line, "#D"):
			text, rank = line[2:], declared
		case isSDK && (line[0] == '#' || line[0] == '['), text == "", noTitle.MatchString(text):
			rank = none
		case !hasLetter(text), strings.HasSuffix(text, "."):
			rank = unlikely
		case isComment(line):
			rank = comment
		}
		if rank >= best {
			best, title = rank, oneLine(strings.TrimSuffix(text, ":"))
		}
	}
	return title
}

// noTitle is the start of format 7, and that of a link which Windows has saved.
var noTitle = regexp.MustCompile(`^(\d, *\d|\[InternetShortcut\])$`)

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

package drawing

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// VisualOrder puts a line's characters in the order from left to right, which turns Hebrew and Arabic round.
func VisualOrder(line string) string {
	if !strings.ContainsFunc(line, func(char rune) bool { return unicode.In(char, unicode.Hebrew, unicode.Arabic) }) {
		return line
	}
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(line) // it is printable, and so one paragraph
	runs, err := paragraph.Order()
	if err != nil {
		return line
	}
	var parts []string
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		parts = append(parts, run.String())
		if run.Direction() == bidi.RightToLeft {
			parts[i] = bidi.ReverseString(parts[i])
		}
	}
	if runs.Direction() == bidi.RightToLeft {
		slices.Reverse(parts)
	}
	return strings.Join(parts, "")
}

package title

import (
	"regexp"
	"strings"

	"tvsudoku/engine/format/notation"
)

// Remark returns the description in the text that follows a puzzle. After a space, words keep their punctuation.
func Remark(tail string) string {
	words := strings.TrimLeft(tail, " ")
	isProse := notation.HasLetter(words) || numberSign.MatchString(words)
	if words == tail || !isProse || strings.ContainsAny(words[:1], ":,;=|\t") {
		return strings.TrimPrefix(Tidy(tail), ".")
	}
	if !numberSign.MatchString(words) {
		words = strings.TrimLeft(words, "#")
	}
	return notation.OneLine(words)
}

// Tidy returns a text as one line, without separators and quotes around it.
func Tidy(text string) string { return notation.OneLine(trimmed(text, "#:,;=|?\"' \t")) }

var numberSign = regexp.MustCompile(`^#\d+\b`)

// trimmed cuts characters off a text's ends, but not half a pair of quotes, the
// sign of "#12 from the paper", or a question's mark.
func trimmed(text, cut string) string {
	kept := strings.Trim(text, cut)
	if !notation.HasLetter(kept) {
		return kept
	}
	start := len(text) - len(strings.TrimLeft(text, cut))
	before, after := text[:start], text[start+len(kept):]
	switch oddQuotes := strings.Count(kept, `"`)%2 == 1; {
	case oddQuotes && strings.HasSuffix(before, `"`):
		kept = `"` + kept
	case oddQuotes && strings.HasPrefix(after, `"`):
		kept += `"`
	case strings.HasPrefix(after, "?"):
		kept += "?"
	}
	if strings.HasSuffix(before, "#") && numberSign.MatchString("#"+kept) {
		kept = "#" + kept
	}
	return kept
}

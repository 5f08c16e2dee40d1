package reader

import (
	"cmp"
	"regexp"
	"strings"

	"tvsudoku/engine/format/code"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
)

var solutionWord = regexp.MustCompile(`\b[1-9]{81}\b`)

// lookAtCode finds a line with a code, or with a jigsaw's two words.
func lookAtCode(s *session, l *line) claim {
	const shortest = 16
	text := l.trimmed()
	if !notation.HasWordOf(shortest, text) || title.IsComment(text) || strings.Contains(text, "://") {
		return claim{}
	}
	text = strings.TrimPrefix(notation.Plain(text), "> ")
	found, used := code.Find(text)
	if used == nil {
		return claim{}
	}
	for _, word := range used {
		text = strings.Replace(text, word, "", 1)
	}
	beside := title.Tidy(notation.Unquoted(solutionWord.ReplaceAllString(text, "")))
	return surely(1, func() {
		above := s.beginPuzzle()
		found.Description = cmp.Or(beside, above)
		s.emit(l.number, found.Record, found.Err)
	})
}

package reader

import (
	"regexp"
	"strings"

	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
	"tvsudoku/engine/format/title"
)

func lookAtBlankOrComment(s *session, l *line) claim {
	switch text := l.trimmedContent(); {
	case text == "" && !strings.Contains(l.content(), "\t"): // tabs may be a spreadsheet's empty row
		return claimText(s.block.AddBlank)
	case isDirective(l.trimmed()):
		return claimText(s.block.AddBlank)
	case title.IsComment(text):
		return claimText(func() {
			s.block.AddComment()
			s.heading.Add(text)
		})
	}
	return claim{}
}

// directive is a code fence with its language, or the line that tells a spreadsheet the separator.
var directive = regexp.MustCompile("^(?:[> ]*(?:```+|~~~+) ?[a-wA-W][a-zA-Z+#-]*[35]?|\"?(?i:sep)=.?\"?[,;]*)$")

func isDirective(text string) bool {
	return strings.ContainsAny(text, "`~=") && len(text) < 30 && directive.MatchString(text)
}

// lookAtProse takes a line that is plainly words, before the slower readers try it.
func lookAtProse(s *session, l *line) claim {
	if text := l.trimmedContent(); !notation.IsProse(text, s.shape.Size()) || rows.IsListLiteral(text) {
		return claim{}
	}
	return claimText(lookAtAnyLine(s, l).take)
}

// lookAtAnyLine takes a line as text, which may be the title or the CSV header of the puzzles below it.
func lookAtAnyLine(s *session, l *line) claim {
	text := l.trimmedContent()
	return claimLines(1, func() {
		s.block.AddText()
		s.noteUnusedText(l)
		s.header.takeIfHeader(text)
		s.heading.Add(text)
	})
}

package reader

import (
	"strings"

	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
	"tvsudoku/engine/format/title"
)

func lookAtBlankOrComment(s *session, l *line) claim {
	switch text := l.trimmedContent(); {
	case text == "" && !strings.Contains(l.content(), "\t"): // tabs may be a spreadsheet's empty row
		return surely(1, s.block.AddBlank)
	case title.IsComment(text):
		return surely(1, func() {
			s.block.AddComment()
			s.heading.Add(text)
		})
	}
	return claim{}
}

// lookAtProse takes the text around puzzles, and any line that no other reader wants.
func lookAtProse(s *session, l *line) claim {
	text := l.trimmedContent()
	c := claim{certainty: possible, lines: 1, take: func() {
		s.block.AddText()
		s.header.learn(text)
		s.heading.Add(text)
	}}
	if notation.IsProse(text, s.shape.Size()) && !rows.IsListLiteral(text) {
		c.certainty = sure
	}
	return c
}

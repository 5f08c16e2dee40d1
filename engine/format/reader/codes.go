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

// takeCode reads a line with a code, or with a jigsaw's two words.
func (p *parser) takeCode(text string) bool {
	const shortest = 16
	if !notation.HasWordOf(shortest, text) || title.IsComment(text) || strings.Contains(text, "://") {
		return false
	}
	text = strings.TrimPrefix(notation.Plain(text), "> ")
	o, used := code.Find(text)
	if used == nil {
		return false
	}
	for _, word := range used {
		text = strings.Replace(text, word, "", 1)
	}
	p.endBlock()
	name := p.heading.Take().Title()
	o.Description = cmp.Or(title.Tidy(notation.Unquoted(solutionWord.ReplaceAllString(text, ""))), name)
	p.emit(p.number, o.Record, o.Err)
	return true
}

package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A code spells a puzzle in one word, and reports false for a word that is not of its kind.
type code func(word string) (o outcome, ok bool)

var codes = []code{parseKillerColons, parseKillerArrows, parsePencilMarks, parseSudokuWiki}

var solutionWord = regexp.MustCompile(`\b[1-9]{81}\b`)

// takeCode reads a line with a code, or with a jigsaw's two words.
func (p *parser) takeCode(text string) bool {
	const shortest = 16
	if !hasWordOf(shortest, text) || isComment(text) || strings.Contains(text, "://") {
		return false
	}
	text = strings.TrimPrefix(plain(text), "> ")
	o, used := parseJigsaw(strings.FieldsFunc(text, func(char rune) bool { return char == '|' || wordBreak(char) }))
	for _, word := range slices.Concat(strings.FieldsFunc(text, oneOf(",;\"`[] \t")), strings.Fields(text)) {
		for _, parse := range codes {
			if used != nil {
				break
			}
			parsed, ok := parse(word)
			if ok {
				o, used = parsed, []string{word}
			}
		}
	}
	if used == nil {
		return false
	}
	for _, word := range used {
		text = strings.Replace(text, word, "", 1)
	}
	p.endBlock()
	title := p.heading.take().title()
	o.Description = cmp.Or(tidy(unquoted(solutionWord.ReplaceAllString(text, ""))), title)
	p.emit(p.number, o.Record, o.err)
	return true
}

func outcomeOf(r Record, err error) outcome { return outcome{r, err} }

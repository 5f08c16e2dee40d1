package format

import (
	"regexp"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

// libraryLine is HoDoKu's: a technique, its digits, the cells, and the deleted candidates.
var (
	libraryLine = regexp.MustCompile(`^:\d{4}[-\w]*:[^:]*:([^:]*)(?::([^:]*))?`)
	candidate   = regexp.MustCompile(`^[1-9]{3}$`) // digit, row, column
)

func (p *parser) takeHoDoKu(text string) bool {
	if !strings.HasPrefix(text, ":") {
		return false
	}
	parts := libraryLine.FindStringSubmatch(plain(text))
	if parts != nil {
		p.endBlock()
		r, err := parseHoDoKu(parts[1], parts[2])
		if err == nil {
			r = withCandidatesAsClues(r)
		}
		r.Description = p.heading.take().title()
		p.emit(p.number, r, err)
	}
	return parts != nil
}

func parseHoDoKu(cells, deleted string) (Record, error) {
	shape := engine.Classic()
	var givens engine.Grid
	var entries []engine.Entry
	for i, char := range cells {
		switch d := digitOf(char, shape.Size()); {
		case char == '+':
		case !isCell(char, shape.Size()):
			return Record{}, strayChar(len(givens), char)
		case i > 0 && cells[i-1] == '+':
			givens = append(givens, engine.Empty)
			entries = append(entries, engine.Entry{Digit: d})
		default:
			givens = append(givens, d)
			entries = append(entries, engine.Entry{})
		}
	}
	r, err := recordOf(shape, givens, entries)
	if err != nil {
		return r, err
	}
	for word := range strings.FieldsSeq(deleted) {
		if !candidate.MatchString(word) {
			return Record{}, phrase.New("%.20q is no candidate: write its digit, row and column", word)
		}
		c := shape.At(int(word[1]-'1'), int(word[2]-'1'))
		if entry := &entries[c]; entry.Digit == engine.Empty {
			if entry.Notes == 0 {
				entry.Notes = r.Game.Possible(c)
			}
			entry.Notes = entry.Notes.Without(engine.Digit(word[0] - '0'))
		}
	}
	return recordOf(shape, givens, entries)
}

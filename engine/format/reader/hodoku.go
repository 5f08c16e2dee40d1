package reader

import (
	"cmp"
	"regexp"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// libraryLine is HoDoKu's: a technique, its digits, the cells, and the deleted candidates.
var (
	libraryLine = regexp.MustCompile(`^:\d{4}[-\w]*:[^:]*:([^:]*)(?::([^:]*))?`)
	candidate   = regexp.MustCompile(`^[1-9]{3}$`) // digit, row, column
)

func lookAtHoDoKu(s *session, l *line) claim {
	if !strings.HasPrefix(l.trimmedContent(), ":") {
		return claim{}
	}
	parts := libraryLine.FindStringSubmatch(notation.Plain(l.trimmedContent()))
	if parts == nil {
		return claim{}
	}
	return surely(1, func() {
		r, err := parseHoDoKu(parts[1], parts[2])
		if err == nil {
			r = format.WithCandidatesAsClues(r)
		}
		r.Description = s.beginPuzzle()
		s.emit(l.number, r, err)
	})
}

func parseHoDoKu(cells, deleted string) (format.Record, error) {
	shape := engine.Classic()
	var givens engine.Grid
	var entries []engine.Entry
	for i, char := range cells {
		switch d := notation.DigitOf(char, shape.Size()); {
		case char == '+':
		case !notation.IsCell(char, shape.Size()):
			return format.Record{}, notation.StrayChar(len(givens), char)
		case i > 0 && cells[i-1] == '+':
			givens = append(givens, engine.Empty)
			entries = append(entries, engine.Entry{Digit: d})
		default:
			givens = append(givens, d)
			entries = append(entries, engine.Entry{})
		}
	}
	r, err := format.NewRecord(shape, givens, entries)
	if err != nil {
		return r, err
	}
	for word := range strings.FieldsSeq(deleted) {
		if !candidate.MatchString(word) {
			return format.Record{}, phrase.New("%.20q is no candidate: write its digit, row and column", word)
		}
		c := shape.At(int(word[1]-'1'), int(word[2]-'1'))
		entries[c] = withoutCandidate(entries[c], r.Game.Possible(c), engine.Digit(word[0]-'0'))
	}
	return format.NewRecord(shape, givens, entries)
}

// withoutCandidate gives an empty cell the other candidates as notes.
func withoutCandidate(entry engine.Entry, possible engine.DigitSet, d engine.Digit) engine.Entry {
	if entry.Digit == engine.Empty {
		entry.Notes = cmp.Or(entry.Notes, possible).Without(d)
	}
	return entry
}

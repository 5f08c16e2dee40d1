package reader

import (
	"cmp"
	"regexp"
	"strconv"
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
	return claimPuzzle(s, 1, format.ResultOf(format.WithCandidatesAsClues(parseHoDoKu(parts[1], parts[2]))))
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

// move is a line below the grid of Simple Sudoku's .ss file: I inserts a number, and E eliminates a candidate.
var move = regexp.MustCompile(`^(?:I([0-7]\d|80)|E([0-7]\d|80)00)([1-9])$`)

func lookAtMove(s *session, l *line) claim {
	text, held := l.trimmed(), &s.out.held
	switch {
	case len(text) > len("E80009") || !move.MatchString(text):
		return claim{}
	case s.block.Len() > 0:
		return claimLines(0, s.block.End) // so that its grid is held
	case !held.hasOnePuzzle() || held.puzzle().Shape() != engine.Classic():
		return claim{}
	}
	return claimLines(1, func() { playMove(&held.grids[0], text) })
}

func playMove(r *format.Result, text string) {
	parts := move.FindStringSubmatch(text)
	c, _ := strconv.Atoi(parts[1] + parts[2]) // the pattern has checked it
	d, entries := engine.Digit(parts[3][0]-'0'), format.EntriesOf(r.Game)
	if text[0] == 'I' {
		entries[c] = engine.Entry{Digit: d}
	} else {
		entries[c] = withoutCandidate(entries[c], r.Game.Possible(engine.Cell(c)), d)
	}
	played, err := format.NewRecord(engine.Classic(), r.Game.Puzzle().Givens(), entries)
	r.Game, r.Err = played.Game, err
}

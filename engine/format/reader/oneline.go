package reader

import (
	"cmp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
	"tvsudoku/engine/format/title"
	"tvsudoku/internal/phrase"
)

// lookAtOneLine finds a line that has a whole puzzle in one word, such as a row of a CSV file.
func lookAtOneLine(s *session, l *line) claim {
	text := l.trimmedContent()
	words := puzzleWords(s, text)
	if len(words) == 0 && !isRounded(text) {
		return claim{}
	}
	return claimLines(1, func() { takeOneLine(s, text, words) })
}

func isRounded(text string) bool { return strings.Contains(text, "+") && rounded.MatchString(text) }

func takeOneLine(s *session, text string, words []string) {
	above := s.beginPuzzle()
	var r format.Record
	var err error
	start := 0 // of the first puzzle word
	if len(words) > 0 {
		start = strings.Index(text, words[0])
	}
	switch columns := s.header.split(text); {
	case isRounded(text) && !slices.ContainsFunc(words, hasBlank):
		err = phrase.New(
			"a spreadsheet has rounded the puzzle to %s; save its column as text",
			rounded.FindString(text))
	case columns != nil:
		r, err = s.header.record(columns, s.shape)
	case s.shape == engine.Classic() && isListDump(text[start:]):
		r, err = format.ParseListLine(text[start:])
		r.Description = cmp.Or(r.Description, title.Tidy(text[:start]), above)
		above = ""
	default:
		r, err = recordAmong(text, words, s.shape)
	}
	if above != "" && !notation.HasLetter(r.Description) && !s.header.namesColumns(above, text) {
		r.Description = above
	}
	s.hold(s.in.present.number, r, err)
}

func hasBlank(word string) bool { return strings.ContainsAny(notation.Plain(word), notation.AllBlanks) }

// sameCells reports whether two words differ only in their blanks and frames.
func sameCells(a, b string) bool {
	cellsOf := func(word string) engine.Grid {
		return notation.CellsOf(notation.Plain(word), engine.MaxSize, notation.OneOf(notation.AllBlanks))
	}
	return slices.Equal(cellsOf(a), cellsOf(b))
}

// recordAmong takes the puzzle from among a line's long words, and not its solution.
func recordAmong(text string, words []string, shape *engine.Shape) (format.Record, error) {
	puzzles := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !hasBlank(word) })
	whole := slices.DeleteFunc(slices.Clone(puzzles), func(word string) bool { return len(word) < shape.Area() })
	if len(slices.CompactFunc(slices.Clone(whole), sameCells)) > 1 {
		return format.Record{}, phrase.New(
			"found several puzzles on one line; give each its own, or name the column “puzzle”")
	}
	// A few cells beside a full grid are a puzzle that was cut short.
	truncated := slices.DeleteFunc(strings.FieldsFunc(text, notation.IsWordBreak), func(word string) bool {
		hasBlankRun := strings.Contains(word, "..") || strings.Contains(word, "00")
		return len(word) <= 12 || !hasBlankRun || !notation.ConsistsOf(word, "0123456789.")
	})
	word := slices.Concat(whole, puzzles, truncated, words)[0]
	r, err := recordOfWord(word, shape)
	label, tail, _ := strings.Cut(text, word)
	for _, other := range words {
		label = strings.Replace(label, other, "", 1)
		tail = strings.Replace(tail, other, "", 1)
	}
	label = title.WithoutAddresses(label)
	r.Description = title.Remark(tail)
	if !notation.HasLetter(r.Description) && notation.HasLetter(label) && !hash.MatchString(title.Tidy(label)) {
		r.Description = title.Tidy(label)
	}
	return r, err
}

func recordOfWord(word string, shape *engine.Shape) (format.Record, error) {
	word = notation.Plain(word)
	size := sizeOfWord(word)
	switch {
	case size > 0 && size != shape.Size() && shape != engine.Classic():
		return format.Record{}, notation.OtherSizeError(size, shape)
	case size > 0:
		return format.RecordOfSymbols(strings.Split(word, ""), size)
	case rows.HasPlaced(word):
		return parseHoDoKu(word, "")
	case len(word) > 3*shape.Area()/2 && notation.HasLetter(word):
		larger, err := notation.UsualShape(notation.NearestSide(len(word)))
		if err == nil && larger.Area() != len(word) {
			return format.Record{}, notation.WrongCount(len(word), larger)
		}
	}
	var givens engine.Grid
	for _, char := range word {
		if notation.IsCell(char, shape.Size()) {
			givens = append(givens, notation.DigitOf(char, shape.Size()))
		} else if !strings.ContainsRune("+| ", char) {
			return format.Record{}, notation.StrayChar(len(givens), char)
		}
	}
	return format.NewRecord(shape, givens, nil)
}

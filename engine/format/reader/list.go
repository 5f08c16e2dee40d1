package reader

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
	"tvsudoku/internal/text"
)

func lookAtVariantLine(s *session, l *line) claim {
	if !listline.HasShape(l.trimmed()) {
		return claim{}
	}
	return claimLines(1, func() { takeVariantLine(s, l.number, l.textIn(text.DecodeListLine)) })
}

func lookAtQuotedVariantLine(s *session, l *line) claim {
	if !listline.HasShape(l.trimmedContent()) {
		return claim{}
	}
	return claimLines(1, func() { takeVariantLine(s, l.number, l.content()) })
}

func takeVariantLine(s *session, number int, line string) {
	s.beginPuzzle()
	r, err := format.ParseListLine(line)
	r.Listed = true
	s.emit(number, r, err)
}

// lookAtListLine finds a classic line of a sudoku-list.
func lookAtListLine(s *session, l *line) claim {
	if !isListLine(s, l.trimmed()) || s.header.split(l.trimmed()) != nil {
		return claim{}
	}
	record, err := format.ParseListLine(l.textIn(text.DecodeListLine))
	record.Listed = true
	if notation.Unquoted(record.Description) == "" {
		record.Description = ""
	}
	return claimPuzzle(s, 1, format.ResultOf(record, err))
}

// isListLine reports whether a line starts as the plug-in spells a classic puzzle,
// with pluses or underscores, and has no second puzzle or table after that.
func isListLine(s *session, text string) bool {
	dump, description := listline.Cut(text)
	if s.shape != engine.Classic() || len(dump) < s.shape.Area() || !strings.ContainsAny(dump, "_+") {
		return false
	}
	givens, _, _ := strings.Cut(dump, ":")
	looksLikeCells := notation.ConsistsOf(givens, "0123456789_.+|") && strings.ContainsAny(givens, notation.DigitChars)
	hasPlaced := givens == dump && rows.HasPlaced(dump)
	if !looksLikeCells || hasPlaced || len(format.ParsePart(givens, s.shape)) != s.shape.Area() {
		return false
	}
	return isListDump(dump) || givens == dump && strings.Contains(dump, "_") && puzzleWords(s, description) == nil
}

// isListDump tells a sudoku-list line from 81 cells with other data behind colons, such as :count:solution.
func isListDump(text string) bool {
	dump, _ := listline.Cut(text)
	parts := strings.Split(dump, ":")
	switch {
	case strings.ContainsAny(parts[0], ",;\"="), len(parts) == 1 && rows.HasPlaced(parts[0]):
		return false
	case strings.Count(parts[0], "+") >= 8 || len(parts) > 1 && parts[1] == "":
		return true
	}
	return len(parts) > 1 && isPuzzleWord(parts[1], engine.Classic()) && (len(parts) > 2 || hasBlank(parts[1]))
}

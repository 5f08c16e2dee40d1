package reader

import (
	"strings"
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
)

// mayStartGrid reports whether a line may be the first of a grid that is read as a whole.
func mayStartGrid(s *session, l *line) bool {
	return l.startsText() && !l.unended && !s.isAmidPuzzle()
}

func isNoProse(s *session, l *line) bool { return !isWords(l.trimmed(), s.shape.Size()) }

// isWords reports whether a line is prose, and cannot be a row of letters.
func isWords(text string, size int) bool {
	return notation.IsProse(text, size) && !mayBeLetterRow(text)
}

// mayBeLetterRow reports whether a line of letters may be a row of cells, whose letters are all of one case.
func mayBeLetterRow(text string) bool {
	return len(text) < 8*engine.MaxSize && !strings.ContainsFunc(text, func(char rune) bool {
		isOtherCase := unicode.IsLower(char) && (unicode.IsUpper(rune(text[0])) || strings.Contains(text, " "))
		return char > unicode.MaxASCII || isOtherCase
	})
}

var separatorsAsSpaces = strings.NewReplacer(",", " ", ";", " ", "\t", " ", "|", " ")

// hasShortWords reports whether no word of a line is too long for a row of a grid.
func hasShortWords(_ *session, l *line) bool {
	return !hasWordOf(4*engine.MaxSize, separatorsAsSpaces.Replace(l.trimmed()))
}

// lookAtSquare finds a grid of another size or alphabet, as rows or on one line with separators.
func lookAtSquare(s *session, l *line) claim {
	text := l.trimmed()
	isBare := len(text) == s.shape.Area() && !strings.ContainsAny(text, notation.Frames)
	const longest = 8 * 36 * 36 // of the largest size that any program plays
	if isBare || len(text) > longest || title.IsComment(text) {
		return claim{}
	}
	first := notation.SymbolsOf(l.text())
	if mayBeSquare(len(first), first, s.shape) && !isBorder(text, first) && !notation.IsDate(text) {
		grid, lines := gatherSquare(s.ctx, s.in, first, s.shape.Size())
		if grid.isGrid() {
			return claimSquare(s, lines, format.ResultOf(grid.record(boxWidthOf(notation.Plain(text), grid.size))))
		}
	}
	size, isOneWord := notation.SideOf(len(first)), strings.Contains(text, strings.Join(first, ""))
	if !isOneWord && mayBeSquare(size, first, s.shape) && notation.LooksLikeGrid(first, size) {
		return claimSquare(s, 1, format.ResultOf(format.RecordOfSymbols(first, size)))
	}
	return claim{}
}

// mayBeSquare reports whether a grid has a size or an alphabet that package rows does not read.
func mayBeSquare(size int, first []string, usual *engine.Shape) bool {
	if size == usual.Size() {
		return size > 9 || notation.CountSymbols(first).CountsFromA(size)
	}
	return notation.IsKnownSize(size) && usual == engine.Classic()
}

// claimSquare claims a grid from the present line on. A header that counts its columns is no title.
func claimSquare(s *session, lines int, grid format.Result) claim {
	first := s.in.present.number
	return claimLines(lines, func() {
		above := s.beginPuzzle()
		if header := notation.FieldsOf(above); len(header) < 2 || !notation.IsCount(header) {
			grid.Description = above
		}
		s.hold(first, grid.Record, grid.Err)
	})
}

package reader

import (
	"regexp"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"

	"tvsudoku/engine/format/code"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
)

var solutionWord = regexp.MustCompile(`\b[1-9]{81}\b`)

// lookAtCode finds a line with a code, or with a jigsaw's two words.
func lookAtCode(s *session, l *line) claim {
	const shortest = 16
	text := l.trimmed()
	if !hasWordOf(shortest, text) || title.IsComment(text) || strings.Contains(text, "://") {
		return claim{}
	}
	text = strings.TrimPrefix(notation.Plain(text), "> ")
	found, used := code.Find(text)
	if used == nil {
		return claim{}
	}
	for _, word := range used {
		text = strings.Replace(text, word, "", 1)
	}
	found.Description = title.Tidy(notation.Unquoted(solutionWord.ReplaceAllString(text, "")))
	return claimPuzzle(s, 1, found)
}

// lookAtPencilRows finds nine characters for each cell, on nine lines or on one with spaces.
func lookAtPencilRows(s *session, l *line) claim {
	cells, lines := code.PencilCells(l.trimmed()), 1
	switch {
	case isPencilRow(cells) && notation.HasGroups(cells):
		cells, lines = withPencilRows(cells, s.in)
	case !strings.Contains(l.trimmed(), " "):
		return claim{}
	}
	if len(cells) != engine.Classic().Area() {
		return claim{}
	}
	return claimPuzzle(s, lines, format.ResultOf(format.RecordOfCandidates(cells)))
}

func isPencilRow(cells []notation.Cell) bool {
	return len(cells) == engine.Classic().Size() && cells[0].Digits != 0
}

// withPencilRows adds the other rows to the first, and returns the count of their lines. The cells are nil if any lack.
func withPencilRows(cells []notation.Cell, in *input) ([]notation.Cell, int) {
	area := engine.Classic().Area()
	for lines, next := range in.following {
		text := strings.TrimSpace(notation.Plain(next.text()))
		if more := code.PencilCells(notation.Plain(next.text())); isPencilRow(more) {
			cells = append(cells, more...)
		} else if text != "" && !notation.IsBorder(text) {
			break
		}
		if len(cells) == area || lines == area {
			return cells, lines
		}
	}
	return nil, 0
}

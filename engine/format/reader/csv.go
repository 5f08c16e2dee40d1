package reader

import (
	"cmp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
	"tvsudoku/internal/phrase"
)

// A csvHeader is what a CSV file's header says of its columns. Without one, the
// puzzle is told from its solution by its blanks.
type csvHeader struct {
	text      string
	puzzle    int
	described []int
	// firstCell is the column of the first cell, counted from 1, if each cell has a column.
	firstCell int
}

var (
	puzzleColumns      = []string{"puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "grid"}
	descriptionColumns = []string{"id", "name", "title", "description", "comment", "date", "level", "difficulty"}
)

// takeIfHeader keeps a line of text as the header, if it names the puzzle's column.
func (h *csvHeader) takeIfHeader(text string) {
	namesPuzzle := false
	for name := range strings.SplitSeq(text, cmp.Or(notation.SeparatorOf(text), "\n")) {
		const longest = 20
		namesPuzzle = namesPuzzle ||
			len(name) < longest && slices.Contains(puzzleColumns, strings.ToLower(strings.Trim(name, ` ="'`)))
	}
	if !namesPuzzle {
		return
	}
	learnt := csvHeader{text: text, puzzle: -1}
	for i, name := range notation.ColumnsOf(strings.ToLower(text), notation.SeparatorOf(text)) {
		if slices.Contains(puzzleColumns, name) && learnt.puzzle < 0 {
			learnt.puzzle = i
		} else if slices.Contains(descriptionColumns, name) {
			learnt.described = append(learnt.described, i)
		}
	}
	if learnt.puzzle >= 0 {
		*h = learnt
	}
}

// split returns a row's columns, or nil if the header does not fit the line, as when the column called puzzle
// holds only the puzzle's number.
func (h *csvHeader) split(text string) []string {
	columns := notation.ColumnsOf(text, notation.SeparatorOf(h.text))
	if h.puzzle >= len(columns) {
		return nil
	}
	isPuzzle := func(column string) bool { return isPuzzleWord(column, engine.Classic()) && hasBlank(column) }
	if !isPuzzle(columns[h.puzzle]) && slices.ContainsFunc(columns, isPuzzle) {
		return nil
	}
	return columns
}

func (h *csvHeader) record(columns []string, shape *engine.Shape) (format.Record, error) {
	if columns[h.puzzle] == "" {
		return format.Record{}, phrase.New("the puzzle's column is empty")
	}
	r, err := recordOfWord(columns[h.puzzle], shape)
	var parts []string
	for _, i := range h.described {
		if i < len(columns) {
			parts = append(parts, strings.Fields(columns[i])...)
		}
	}
	r.Description = notation.OneLine(strings.Join(parts, " "))
	return r, err
}

// namesColumns reports whether the title above a line is a header: it is split as the line is, or is the known one.
func (h *csvHeader) namesColumns(above, line string) bool {
	separator := notation.SeparatorOf(line)
	isKnown := h.text != "" && title.Heading{h.text}.Title() == above
	return separator != "" && (strings.Contains(above, separator) || isKnown)
}

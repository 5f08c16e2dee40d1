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

// A table is what a CSV file's header says of its columns. Without one, the
// puzzle is told from its solution by its blanks.
type table struct {
	header    string
	puzzle    int
	described []int
	// firstCell is the column, from 1, at which a header numbers one for each cell.
	firstCell int
}

var (
	puzzleColumns      = []string{"puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "grid"}
	descriptionColumns = []string{"id", "name", "title", "description", "comment", "date", "level", "difficulty"}
)

// learn takes a line of text for the header, if it names the puzzle's column.
func (t *table) learn(text string) {
	namesPuzzle := false
	for name := range strings.SplitSeq(text, cmp.Or(notation.SeparatorOf(text), "\n")) {
		const longest = 20
		namesPuzzle = namesPuzzle ||
			len(name) < longest && slices.Contains(puzzleColumns, strings.ToLower(strings.Trim(name, ` ="'`)))
	}
	if !namesPuzzle {
		return
	}
	learnt := table{header: text, puzzle: -1}
	for i, name := range notation.ColumnsOf(strings.ToLower(text), notation.SeparatorOf(text)) {
		if slices.Contains(puzzleColumns, name) && learnt.puzzle < 0 {
			learnt.puzzle = i
		} else if slices.Contains(descriptionColumns, name) {
			learnt.described = append(learnt.described, i)
		}
	}
	if learnt.puzzle >= 0 {
		*t = learnt
	}
}

func (t table) is(name string) bool { return t.header != "" && title.Heading{t.header}.Title() == name }

// split returns a row's columns, or nil if the header is not about this line.
// A column called puzzle may well hold its number.
func (t table) split(text string) []string {
	columns := notation.ColumnsOf(text, notation.SeparatorOf(t.header))
	if t.puzzle >= len(columns) {
		return nil
	}
	isPuzzle := func(column string) bool { return isPuzzleWord(column, engine.Classic()) && hasBlank(column) }
	if !isPuzzle(columns[t.puzzle]) && slices.ContainsFunc(columns, isPuzzle) {
		return nil
	}
	return columns
}

func (t table) record(columns []string, shape *engine.Shape) (format.Record, error) {
	if columns[t.puzzle] == "" {
		return format.Record{}, phrase.New("the puzzle's column is empty")
	}
	r, err := recordOfWord(columns[t.puzzle], shape)
	var parts []string
	for _, i := range t.described {
		if i < len(columns) {
			parts = append(parts, strings.Fields(columns[i])...)
		}
	}
	r.Description = notation.OneLine(strings.Join(parts, " "))
	return r, err
}

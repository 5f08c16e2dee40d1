package format

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
)

// A Format is a way to write records.
type Format struct {
	name    string
	text    func(Record) string
	numbers bool // it shows the player's numbers
	marks   bool // and the notes
}

var formats = []Format{
	{name: "line", text: lineText},
	{name: "rows", text: rowsText, numbers: true},
	{name: "grid", text: gridText},
	{name: "list", text: func(r Record) string { return r.ListLine() + "\n" }, numbers: true, marks: true},
}

// Names returns the names of all formats.
func Names() []string {
	var names []string
	for _, f := range formats {
		names = append(names, f.name)
	}
	return names
}

// Named returns the format with a name, in any letter case.
func Named(name string) (Format, error) {
	i := slices.Index(Names(), strings.ToLower(name))
	if i < 0 {
		return Format{}, fmt.Errorf("unknown format %q: use %s", name, strings.Join(Names(), ", "))
	}
	return formats[i], nil
}

// Text returns the record in this format, ending with a line end. The texts of
// several records can follow one another in a file.
func (f Format) Text(r Record) string { return f.text(r) }

// Drops names the progress in a record that this format leaves out.
func (f Format) Drops(r Record) []string {
	var dropped []string
	if !f.numbers && !slices.Equal(numbers(r.Game), r.Game.Puzzle().Givens()) {
		dropped = append(dropped, "the player's numbers")
	}
	if !f.marks && slices.Contains(marks(r.Game), 1) {
		dropped = append(dropped, "the marks")
	}
	if !f.marks && notesText(r.Game) != "" {
		dropped = append(dropped, "the notes")
	}
	return dropped
}

// AppendLine appends a grid as one line with dots for empty cells, without a line end.
func AppendLine(text []byte, grid engine.Grid) []byte { return appendChars(text, grid, '.') }

func lineText(r Record) string { return string(AppendLine(nil, r.Game.Puzzle().Givens())) + "\n" }

func rowsText(r Record) string {
	return strings.Join(rowsOf(numbers(r.Game), r.Game.Puzzle().Shape().Size(), '0'), "\n") + "\n\n"
}

func gridText(r Record) string {
	shape, givens := r.Game.Puzzle().Shape(), r.Game.Puzzle().Givens()
	var text strings.Builder
	for row := range shape.Size() {
		var line, rule string
		for column := range shape.Size() {
			c := shape.At(row, column)
			if column > 0 && !shape.SameRegion(c, c-1) {
				line, rule = line+" |", rule+"-+"
			}
			line, rule = line+" "+string(charOf(givens[c], '.')), rule+"--"
		}
		if row > 0 && !shape.SameRegion(shape.At(row, 0), shape.At(row-1, 0)) {
			text.WriteString(rule[1:] + "\n")
		}
		text.WriteString(line[1:] + "\n")
	}
	return text.String() + "\n"
}

func rowsOf(grid engine.Grid, size int, blank byte) []string {
	var rows []string
	for row := range slices.Chunk(grid, size) {
		rows = append(rows, string(appendChars(nil, row, blank)))
	}
	return rows
}

func appendChars(text []byte, grid engine.Grid, blank byte) []byte {
	text = append(text, make([]byte, len(grid))...)
	for i, d := range grid {
		text[len(text)-len(grid)+i] = charOf(d, blank)
	}
	return text
}

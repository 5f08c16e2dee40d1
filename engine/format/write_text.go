package format

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/solo"
	"tvsudoku/engine/format/sudoku1"
)

func listText(r Record) string { return r.ListLine() + "\n" }

func soloText(r Record) string { return solo.ID(r.Game.Puzzle()) + "\n" }

func lineText(r Record) string {
	p := r.Game.Puzzle()
	return string(AppendLine(nil, p.Shape().GridByGrid(p.Givens()))) + "\n"
}

func rowsText(r Record) string {
	if isSamurai(r.Game.Puzzle().Shape()) {
		return samuraiText(r.Game.Numbers())
	}
	return strings.Join(rowsOf(r.Game.Numbers(), r.Game.Puzzle().Shape().Size(), '0'), "\n") + "\n\n"
}

func sdkText(r Record) string { return sdkSection("Puzzle", r.Game.Puzzle().Givens()) + "\n" }

func sdkStateText(r Record) string {
	return sdkSection("Puzzle", r.Game.Puzzle().Givens()) + sdkSection("State", r.Game.Numbers()) + "\n"
}

func sdkSection(name string, grid engine.Grid) string {
	return "[" + name + "]\n" + strings.Join(rowsOf(grid, engine.Classic().Size(), '.'), "\n") + "\n"
}

func gridText(r Record) string {
	shape := r.Game.Puzzle().Shape()
	var text strings.Builder
	for row, chars := range rowsOf(r.Game.Puzzle().Givens(), shape.Size(), '.') {
		var line, rule string
		for column, char := range chars {
			if c := shape.At(row, column); column > 0 && shape.Region(c) != shape.Region(c-1) {
				line += " |"
				rule += "-+"
			}
			line += " " + string(char)
			rule += "--"
		}
		if row > 0 && shape.Region(shape.At(row, 0)) != shape.Region(shape.At(row-1, 0)) {
			text.WriteString(rule[1:] + "\n")
		}
		text.WriteString(line[1:] + "\n")
	}
	return text.String() + "\n"
}

// AppendLine appends a grid as one line, without a line end. It has dots for
// empty cells, and A to G for the numbers above 9.
func AppendLine(text []byte, grid engine.Grid) []byte { return notation.AppendChars(text, grid, '.') }

// rowsOf writes a grid, a text for each row.
func rowsOf(grid engine.Grid, size int, blank byte) []string {
	var rows []string
	for row := range slices.Chunk(grid, size) {
		rows = append(rows, string(notation.AppendChars(nil, row, blank)))
	}
	return rows
}

// candidatesText writes each cell's candidates as a word, and a row a line.
func candidatesText(r Record) string { return candidateRows(r, "") }

func sdxText(r Record) string { return candidateRows(r, "u") }

// candidateRows puts a mark before each of the player's numbers.
func candidateRows(r Record, mark string) string {
	game, shape := r.Game, r.Game.Puzzle().Shape()
	cells := make([]notation.Cell, shape.Area())
	for c := range shape.Cells() {
		entry := game.Entry(c)
		digits := entry.Digit.Set()
		if digits == 0 {
			digits = game.Possible(c)
			if entry.Notes&digits != 0 {
				digits &= entry.Notes
			}
		}
		cells[c] = notation.Cell{Digits: digits, Group: digits.Len() > 1}
	}
	words := make([]string, len(cells))
	for c := range shape.Cells() {
		words[c] = notation.DigitsText(cells[c].Digits)
		switch {
		case words[c] == "":
			words[c] = "0"
		case game.Entry(c).Digit == engine.Empty && !cells[c].Group && !notation.StillListed(cells, c, shape):
			words[c] += words[c] // alone, it would read back as a given
		case game.Entry(c).Digit != engine.Empty && !game.Puzzle().IsGiven(c):
			words[c] = mark + words[c]
		}
	}
	var text strings.Builder
	for row := range slices.Chunk(words, shape.Size()) {
		text.WriteString(strings.Join(row, " ") + "\n")
	}
	return text.String() + "\n"
}

func sudoku1Holds(p engine.Puzzle) bool {
	_, ok := sudoku1.Spell(p.Shape())
	return ok
}

func sudoku1Text(r Record) string {
	p := r.Game.Puzzle()
	sections, _ := sudoku1.Spell(p.Shape()) // the format holds it
	lines := []string{sudoku1Header}
	for grid, givens := range p.Shape().SplitGrids(p.Givens()) {
		lines = append(lines, []string{strconv.Itoa(p.Shape().Size()), "S"}[grid])
		for row := range slices.Chunk(givens, p.Shape().Size()) {
			lines = append(lines, sudoku1.Join(row))
		}
		lines = append(lines, sections[grid]...)
	}
	if r.Description != "" {
		lines = append(lines, "="+notation.OneLine(r.Description))
	}
	return strings.Join(lines, "\n") + "\n\n"
}

const sudoku1Header = "Sudoku1 Mode Texte"

const (
	openSudokuHead = xml.Header + "<opensudoku>\n  <name>tvsudoku</name>\n"
	openSudokuFoot = "</opensudoku>\n"
)

func openSudokuText(r Record) string {
	var text strings.Builder
	fmt.Fprintf(&text, `  <game data="%s"`, notation.AppendChars(nil, r.Game.Puzzle().Givens(), '0'))
	if r.Description != "" {
		text.WriteString(` note="`)
		_ = xml.EscapeText(&text, []byte(r.Description)) // a builder takes all
		text.WriteString(`"`)
	}
	return text.String() + "/>\n"
}

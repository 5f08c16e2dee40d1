package format

import (
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudoku1"
)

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

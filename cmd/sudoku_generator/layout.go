package main

import (
	"slices"
	"strings"

	"tvsudoku/engine"
)

// Scripts rely on this layout, down to the spaces at the ends of its lines.
const (
	indent = "              "
	rule   = indent + "  - - -   - - -   - - -   "
)

func sideBySide(grids ...engine.Grid) string {
	rules := strings.Repeat(rule, len(grids)) + "\n"
	text := "\n" + rules
	for row := range 9 {
		for _, grid := range grids {
			text += indent + "| "
			for triad := range slices.Chunk(grid[9*row:9*row+9], 3) {
				for _, d := range triad {
					text += " 123456789"[d:d+1] + " "
				}
				text += "| "
			}
		}
		text += "\n"
		if row%3 == 2 {
			text += rules
		}
	}
	return text + "\n"
}

package rules

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// DisjointGroups makes a house of the first cells of a grid's regions, one of their second cells, and so on.
var DisjointGroups = &engine.RuleKind{
	ID:          "disjoint-groups",
	Name:        phrase.Textf("Disjoint groups"),
	Description: phrase.Textf("no number stands twice in the same place of a box"),
	House:       new(engine.PlaceHouse),
	Groups: func(s *engine.Shape) (groups [][]engine.Cell) {
		isShort := func(cells []engine.Cell) bool { return len(cells) != s.Size() }
		for grid := range s.Grids() {
			places, counts := make([][]engine.Cell, s.Size()), map[int]int{}
			for _, c := range s.GridCells(grid) {
				places[counts[s.Region(c)]] = append(places[counts[s.Region(c)]], c)
				counts[s.Region(c)]++
			}
			groups = append(groups, slices.DeleteFunc(places, isShort)...)
		}
		return groups
	},
}

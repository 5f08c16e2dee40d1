package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// disjointGroups makes a house of the first cells of a grid's regions, one of their second cells, and so on.
const disjointGroups RuleKind = "disjoint-groups"

func init() {
	definitions[disjointGroups] = &definition{
		name:  phrase.New("Disjoint groups"),
		says:  phrase.New("no number stands twice in the same place of a box"),
		house: new(PlaceHouse),
		binds: func(s *Shape) (groups [][]Cell) {
			isShort := func(cells []Cell) bool { return len(cells) != s.size }
			for grid := range s.grids {
				places, counts := make([][]Cell, s.size), map[int]int{}
				for _, c := range s.GridCells(grid) {
					places[counts[s.region[c]]] = append(places[counts[s.region[c]]], c)
					counts[s.region[c]]++
				}
				groups = append(groups, slices.DeleteFunc(places, isShort)...)
			}
			return groups
		},
	}
}

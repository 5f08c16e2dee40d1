package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// disjointGroups makes a house of the first cells of a grid's regions, one of their second cells, and so on.
const disjointGroups RuleKind = "disjoint-groups"

func init() {
	definitions[disjointGroups] = &definition{
		says:  phrase.New("no number stands twice in the same place of a box"),
		house: new(PlaceHouse),
		binds: func(s *Shape) (groups [][]Cell) {
			for _, g := range s.grids {
				places, counts := make([][]Cell, s.size), map[int]int{}
				for i := range s.size * s.size {
					c := s.At(g.Row+i/s.size, g.Column+i%s.size)
					places[counts[s.region[c]]] = append(places[counts[s.region[c]]], c)
					counts[s.region[c]]++
				}
				groups = append(groups, slices.DeleteFunc(places, func(cells []Cell) bool { return len(cells) != s.size })...)
			}
			return groups
		},
	}
}

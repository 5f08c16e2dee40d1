package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// These make a house of any cells, and of each box-sized window that lies between the boxes' edges.
var (
	ExtraRegion = shadedRegions("extra-region", phrase.Textf("Extra region"), nil)
	Windoku     = shadedRegions("windoku", phrase.Textf("Windoku"), windows)
)

func shadedRegions(id string, name phrase.Text, groups func(*engine.Shape) [][]engine.Cell) *engine.RuleKind {
	return &engine.RuleKind{
		ID:          id,
		Name:        name,
		Description: phrase.Textf("a shaded region holds every number once"),
		House:       new(engine.ExtraHouse),
		Look:        fixedLook(engine.Tint, engine.NoFigure, ""),
		Groups:      groups,
	}
}

// windows lie one cell from the rim, and one apart.
func windows(s *engine.Shape) (all [][]engine.Cell) {
	height := engine.BoxHeight(s.Size())
	width := s.Size() / height
	for _, g := range s.Grids() {
		for top := 1; top+height < s.Size(); top += height + 1 {
			for left := 1; left+width < s.Size(); left += width + 1 {
				cells := make([]engine.Cell, s.Size())
				for i := range cells {
					cells[i] = s.At(g.Row+top+i/width, g.Column+left+i%width)
				}
				all = append(all, cells)
			}
		}
	}
	return all
}

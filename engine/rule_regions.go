package engine

import "tvsudoku/engine/phrase"

// These make a house of any cells, and of each box-sized window that lies between the boxes' edges.
const (
	extraRegion RuleKind = "extra-region"
	windoku     RuleKind = "windoku"
)

func init() {
	says, look := phrase.New("a shaded region holds every number once"), always(Tint, NoFigure, "")
	definitions[extraRegion] = &definition{
		name: phrase.New("Extra region"), says: says, house: new(ExtraHouse), look: look,
	}
	definitions[windoku] = &definition{
		name: phrase.New("Windoku"), says: says, house: new(ExtraHouse), look: look, binds: windows,
	}
}

// windows lie one cell from the rim, and one apart.
func windows(s *Shape) (all [][]Cell) {
	height := boxHeight(s.size)
	width := s.size / height
	for _, g := range s.grids {
		for top := 1; top+height < s.size; top += height + 1 {
			for left := 1; left+width < s.size; left += width + 1 {
				cells := make([]Cell, s.size)
				for i := range cells {
					cells[i] = s.At(g.Row+top+i/width, g.Column+left+i%width)
				}
				all = append(all, cells)
			}
		}
	}
	return all
}

package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// A cell at place p of its row, column or box holds the place at which p stands there.
const (
	columnIndexer RuleKind = "column-indexer"
	rowIndexer    RuleKind = "row-indexer"
	boxIndexer    RuleKind = "box-indexer"
)

func init() {
	define := func(says error, sign string, along HouseKind) *definition {
		return &definition{
			name:   phrase.New("Indexer"),
			says:   says,
			fewest: 1,
			most:   1,
			look:   always(Shading, NoFigure, sign),
			narrow: func(_ *Shape, part Rule) func([]DigitSet) {
				return func(sets []DigitSet) { narrowIndex(sets, int(part.Value)) }
			},
			why: func(cells []string, part Rule) error {
				return phrase.New("%s tells at which place from %s to %s the %d stands",
					cells[part.Value], cells[0], cells[len(cells)-1], part.Value+1)
			},
			// The part is the whole house, and its value the cell's place there.
			parts: func(s *Shape, r Rule) []Rule {
				isOwn := func(h House) bool { return h.Kind == along && slices.Contains(h.Cells, r.Cells[0]) }
				house := s.houses[slices.IndexFunc(s.houses, isOwn)].Cells
				return []Rule{{Kind: r.Kind, Cells: house, Value: int64(slices.Index(house, r.Cells[0]))}}
			},
		}
	}
	definitions[columnIndexer] = define(
		phrase.New("a cell with c# names the column in which its row holds its own column's number"), "c#", RowHouse)
	definitions[rowIndexer] = define(
		phrase.New("a cell with r# names the row in which its column holds its own row's number"), "r#", ColumnHouse)
	definitions[boxIndexer] = define(
		phrase.New("a cell with b# names the place in which its box holds its own place's number"), "b#", RegionHouse)
}

func narrowIndex(sets []DigitSet, at int) {
	own := only(at + 1)
	for i := range sets {
		if sets[i]&own == 0 {
			sets[at] &^= only(i + 1)
		}
	}
	for i := range sets {
		switch named := only(i + 1); {
		case sets[at] == named:
			sets[i] &= own
		case sets[at]&named == 0:
			sets[i] &^= own
		}
	}
}

package document

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

var errNoBoxes = phrase.New("this is a puzzle without boxes or regions, which this game does not play")

// shapeWithHouses makes regions, diagonals and extra regions of the groups of cells that a file lists.
// Without boxes, some of them must cover the board.
func shapeWithHouses(
	bare *engine.Shape, hasBoxes bool, houses [][]engine.Cell, list []engine.Rule,
) (*engine.Shape, error) {
	regions, hasOneGrid := bare.Regions(), len(bare.Grids()) == 1
	if !hasBoxes {
		regions = slices.Repeat([]int{-1}, bare.Area())
	}
	for i, house := range houses {
		if slices.ContainsFunc(house, func(c engine.Cell) bool { return c < 0 }) || len(house) != bare.Size() {
			return nil, phrase.New("the rule needs %d cells, and has %d", bare.Size(), len(house))
		}
		all := func(holds func(c engine.Cell, row, column int) bool) bool {
			return !slices.ContainsFunc(house, func(c engine.Cell) bool {
				row, column := bare.Locate(c)
				return !holds(c, row, column)
			})
		}
		switch {
		case hasOneGrid && all(func(_ engine.Cell, row, column int) bool { return row == column }):
			list = append(list, engine.Rule{Kind: rules.FallingDiagonal})
		case hasOneGrid && all(func(_ engine.Cell, row, column int) bool { return row+column == bare.Size()-1 }):
			list = append(list, engine.Rule{Kind: rules.RisingDiagonal})
		case !all(func(c engine.Cell, _, _ int) bool { return regions[c] == regions[house[0]] }):
			list = append(list, engine.Rule{Kind: rules.ExtraRegion, Cells: house})
		case regions[house[0]] < 0:
			for _, c := range house {
				regions[c] = i
			}
		}
	}
	if slices.Contains(regions, -1) {
		return nil, errNoBoxes
	}
	return engine.NewLayout(bare.Size(), bare.Grids(), regions, list...)
}

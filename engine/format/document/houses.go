package document

import (
	"maps"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/notation"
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

// freeShapeOfGrids returns a board of grids with square boxes that overlap in less than a box, as in a tiny samurai.
func freeShapeOfGrids(size int, corners []engine.Place) (*engine.Shape, error) {
	side := notation.SideOf(size)
	boxAt := map[engine.Place]int{} // the one that is drawn
	var houses [][]engine.Place
	for grid, corner := range corners {
		for i := range size {
			var row, column, box []engine.Place
			for j := range size {
				inBox := engine.Place{Row: corner.Row + i/side*side + j/side, Column: corner.Column + i%side*side + j%side}
				row = append(row, engine.Place{Row: corner.Row + i, Column: corner.Column + j})
				column = append(column, engine.Place{Row: corner.Row + j, Column: corner.Column + i})
				box = append(box, inBox)
				if _, isShared := boxAt[inBox]; !isShared || corner.Row%side == 0 {
					boxAt[inBox] = grid*size + i
				}
			}
			houses = append(houses, row, column, box)
		}
	}
	places := slices.SortedFunc(maps.Keys(boxAt), authored.ComparePlaces)
	var boxes []int
	for _, p := range places {
		boxes = append(boxes, boxAt[p])
	}
	list := make([]engine.Rule, len(houses))
	for i, house := range houses {
		list[i].Kind = rules.Distinct
		for _, p := range house {
			list[i].Cells = append(list[i].Cells, engine.Cell(slices.Index(places, p)))
		}
	}
	return engine.NewFreeShape(size, places, boxes, list...)
}

package document

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

func hasPosition(n *tree.Node) bool {
	row, column := positionOf(n)
	return n.Kind == tree.Object && row >= 0 && column >= 0 && isCellNode(n)
}

// positionOf returns -1 for what a cell does not say.
func positionOf(n *tree.Node) (row, column int) {
	if pair := n.Get("position").Items(); len(pair) == 2 {
		return pair[0].Int(), pair[1].Int()
	}
	return n.Get("row", "r", "y").Int(), n.Get("col", "column", "c", "x").Int()
}

func inOneRow(items []*tree.Node) bool {
	first, _ := positionOf(items[0])
	return !slices.ContainsFunc(items, func(item *tree.Node) bool {
		row, _ := positionOf(item)
		return row != first
	})
}

// placedCells takes cells that have a position, of which the empty ones may be missing.
func placedCells(items []*tree.Node) (cells []writtenCell, flaw error) {
	lowest, highest := notation.LargestSize, 0
	for _, item := range items {
		if !hasPosition(item) {
			return nil, nil
		}
		row, column := positionOf(item)
		lowest, highest = min(lowest, row, column), max(highest, row, column)
	}
	size := notation.SideOf(len(items))
	if size == 0 || size != highest-lowest+1 {
		size = engine.Classic().Size()
	}
	first := max(0, highest+1-size)
	isGNOME := items[0].Get("position") != nil
	switch {
	case first > min(lowest, 1), len(items) <= size && inOneRow(items):
		return nil, nil
	case first == 0 && lowest > 0 && !isGNOME:
		flaw = phrase.New("the rows and columns may count from 0 or from 1; add a cell of the first or the last")
	}
	cells = make([]writtenCell, size*size)
	for _, item := range items {
		row, column := positionOf(item)
		cells[(row-first)*size+column-first] = cellOf(item)
	}
	return cells, flaw
}

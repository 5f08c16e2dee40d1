package document

import (
	"slices"

	"tvsudoku/internal/phrase"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
)

// A board is a value of a document that is meant as a grid.
type board struct {
	node  *tree.Node
	key   string
	cells []writtenCell
	flaw  error // of its layout
}

type writtenCell struct {
	symbol string
	owner  owner
	notes  engine.DigitSet
}

// An owner tells whether a cell's number is a given or the player's.
type owner uint8

const (
	unknownOwner owner = iota
	setter
	player
)

// boardOf takes 81 cells, or another square, as a string, a flat list, a list of rows, or cells with positions.
func boardOf(n *tree.Node, key string) (board, bool) {
	b, items := board{node: n, key: key}, n.Items()
	switch {
	case len(items) == 0:
		b.cells = cellsOfText(n.Value())
	case hasPosition(items[0]):
		b.cells, b.flaw = placedCells(items)
	default:
		b.cells, b.flaw = cellsOfTable(items)
		if b.cells == nil {
			b.cells = cellsOfRow(n)
		}
	}
	return b, b.isGrid()
}

func (b board) symbols() []string {
	symbols := make([]string, len(b.cells))
	for c, cell := range b.cells {
		symbols[c] = cell.symbol
	}
	return symbols
}

// isGrid reports whether the cells are meant as a grid, even a faulty one.
func (b board) isGrid() bool {
	const fewest = 16
	if len(b.cells) < fewest {
		return false
	}
	symbols, size, classic := b.symbols(), notation.SideOf(len(b.cells)), engine.Classic()
	c := notation.CountSymbols(symbols)
	isNearlyClassic := max(len(symbols)-classic.Area(), classic.Area()-len(symbols)) <= classic.Size()
	switch {
	case c.Blanks == len(symbols):
		return size == classic.Size() && containsAny(b.key, gridWords) && !containsAny(b.key, notesWords)
	case isMask(symbols) && c.Highest+c.Others > 0:
		return b.isOwnersMask()
	case size != classic.Size() && notation.IsKnownSize(size) && notation.LooksLikeGrid(symbols, size):
		return true
	case size > 9 && c.Highest <= 9: // a list of small puzzles
		return false
	case containsAny(b.key, gridWords):
		return isNearlyClassic && c.Others+c.Letters <= classic.Size() || notation.IsKnownSize(size) && c.Fits(size)
	}
	return isNearlyClassic && c.Fits(classic.Size()) && c.Highest > 1
}

func isMask(symbols []string) bool {
	isNoFlag := func(s string) bool { return s != "true" && s != "false" && s != "0" && s != "1" }
	return !slices.ContainsFunc(symbols, isNoFlag)
}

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

package document

import (
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
)

const (
	shortestRow = 4
	longestRow  = 8 * engine.MaxSize // in bytes
	fewestCells = shortestRow * shortestRow
	largestArea = engine.MaxSize * engine.MaxSize
)

// A board is a node of a document, with its cells if it is laid out as a grid.
type board struct {
	node  *tree.Node
	key   string
	cells []writtenCell
	flaw  error // of its layout
	role  role
}

type writtenCell struct {
	symbol string
	object *tree.Node // if it has members
	owner  owner
	notes  engine.DigitSet
}

// A role is what a board's cells are.
type role uint8

const (
	noRole      role = iota
	numbersRole      // a puzzle, a game, a solution or regions; perhaps with faults
	maskRole
)

// boardOf takes 81 cells, or another square, as a string, a flat list, a list of rows, or cells with positions.
func boardOf(n *tree.Node, key string) board {
	b, items := board{node: n, key: key}, n.Items()
	b.cells, b.flaw = placedCells(n.Elements())
	if len(items) == 0 {
		items = n.Numbered()
	}
	switch {
	case b.cells != nil:
	case len(items) == 0:
		b.cells = cellsOfText(n.Text)
	default:
		b.cells, b.flaw = cellsOfTable(items)
		if b.cells == nil {
			b.cells = cellsOfRow(n)
		}
	}
	b.cells = withBlanks(b.cells)
	b.role = b.roleOf()
	return b
}

// size is 0 unless the cells make a square.
func (b board) size() int { return notation.SideOf(len(b.cells)) }

func (b board) symbols() []string {
	symbols := make([]string, len(b.cells))
	for c, cell := range b.cells {
		symbols[c] = cell.symbol
	}
	return symbols
}

// numbers returns nil for a board that has a fault.
func (b board) numbers() engine.Grid {
	grid, _ := notation.GridOfSymbols(b.symbols(), b.size()) // the record method reports the error
	return grid
}

// labels returns one member of each cell, or nil if no cell has it.
func (b board) labels(keys ...string) (labels []string) {
	for c, cell := range b.cells {
		if label := cell.object.Get(keys...).Value(); label != "" {
			if labels == nil {
				labels = make([]string, len(b.cells))
			}
			labels[c] = label
		}
	}
	return labels
}

func (b board) isFull() bool {
	numbers := b.numbers()
	return numbers != nil && !slices.Contains(numbers, engine.Empty)
}

// isAboutAGrid reports whether so many cells are a grid, or a 9×9 with a few too many or too few.
func isAboutAGrid(cells int) bool {
	return isAboutClassic(cells) || notation.IsKnownSize(notation.SideOf(cells))
}

func isAboutClassic(cells int) bool {
	classic := engine.Classic()
	return max(cells-classic.Area(), classic.Area()-cells) <= classic.Size()
}

func (b board) roleOf() role {
	switch {
	case !isAboutAGrid(len(b.cells)):
	case b.isMask():
		if notation.IsKnownSize(b.size()) && !containsAny(b.key, notesWords) {
			return maskRole
		}
	case b.hasNumbers():
		return numbersRole
	}
	return noRole
}

// hasNumbers reports whether the cells are meant as a grid of numbers, even a faulty one.
func (b board) hasNumbers() bool {
	symbols, size, classic := b.symbols(), b.size(), engine.Classic()
	c := notation.CountSymbols(symbols)
	isNearlyClassic := isAboutClassic(len(symbols))
	switch {
	case c.Blanks == len(symbols):
		return size == classic.Size() && containsAny(b.key, gridWords) && !containsAny(b.key, notesWords)
	case size != classic.Size() && notation.IsKnownSize(size) && notation.LooksLikeGrid(symbols, size):
		return true
	case size > 9 && c.Highest <= 9: // a list of small puzzles
		return false
	case containsAny(b.key, gridWords):
		return isNearlyClassic && c.Others+c.Letters <= classic.Size() || notation.IsKnownSize(size) && c.Fits(size)
	}
	return isNearlyClassic && c.Fits(classic.Size()) && c.Highest > 1
}

// isGridShaped reports whether the cells may say something about a puzzle, even if they have no role.
func (b board) isGridShaped() bool {
	if b.flaw != nil || !notation.IsKnownSize(b.size()) {
		return false
	}
	if len(b.node.Children) == 0 { // ids and prose may have a grid's length
		text := b.node.Value()
		if len(b.cells) < engine.Classic().Area() && !strings.Contains(text, "\n") || notation.IsProse(text, b.size()) {
			return false
		}
	}
	distinct := len(slices.Compact(slices.Sorted(slices.Values(b.symbols()))))
	return distinct > 1 && distinct <= len(b.cells)*3/4
}

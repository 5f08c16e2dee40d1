package document

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/tree"
)

// A dialect is the document format of one known program. Such a document is read whole.
type dialect struct {
	is    func(*tree.Node) bool
	read  func(context.Context, *tree.Node) []format.Result
	limit int // the most bytes of memory that its tree may take
}

func dialectOf(n *tree.Node) (dialect, bool) {
	if n.Kind != tree.Object {
		return dialect{}, false
	}
	for _, d := range []dialect{
		{isFPuzzles, readFPuzzles, 8 << 20},
		{isSudokuMaker, readSudokuMaker, 8 << 20},
		{isIPuz, readIPuz, 8 << 20},
		{isKSudoku, readKSudoku, 16 << 20},
		{isSDKU, readSDKU, 8 << 20},
		{isLibreSudoku, readLibreSudoku, 32 << 20}, // its games come after all its boards
	} {
		if d.is(n) {
			return d, true
		}
	}
	return dialect{}, false
}

// MemoryLimit returns the most memory that a document may take if it must be read whole, and 0 for any other.
func MemoryLimit(root *tree.Node) int {
	d, _ := dialectOf(root)
	return d.limit
}

// IsCollection reports whether the largest list of a document holds puzzles, and not rows or cells.
func IsCollection(root, largest *tree.Node) bool {
	items := largest.Items()
	return MemoryLimit(root) == 0 && len(items) > 0 && !isCellNode(items[0]) && cellsOfRow(items[0]) == nil
}

// IsOneRow reports whether a document is no more than one row of a grid.
func IsOneRow(root *tree.Node) bool {
	cells := cellsOfRow(root)
	return cells != nil && len(cells) <= engine.MaxSize
}

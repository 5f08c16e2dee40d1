package rows

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
)

// AddText adds a line of text. That ends the block, unless it is a short remark in the middle of a grid.
func (b *Block) AddText() {
	const longestRemark, mostGrids = 3, 20
	size := b.shape.Size()
	b.remarks++
	if b.sure%size == 0 || b.remarks > longestRemark || b.sure > mostGrids*size {
		b.End()
	}
}

// endInterrupted ends a long block that has a remark in it, since only a block without any can be cut in parts.
func (b *Block) endInterrupted() {
	if len(atRemarks(b.rows)) > 1 {
		b.End()
	}
}

// cutAroundRemarks divides rows into grids. Text between them ends a grid, unless
// the rows around it make nothing but proper puzzles.
func cutAroundRemarks(rows []row, shape *engine.Shape) (grids [][]row) {
	size, pieces := shape.Size(), atRemarks(rows)
	if len(pieces) > 1 {
		sure := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.doubtful })
		joined := slices.Collect(slices.Chunk(sure, size))
		if !slices.ContainsFunc(joined, func(grid []row) bool { return !hasOneSolution(grid, shape) }) {
			return joined
		}
	}
	for _, piece := range pieces {
		grids = append(grids, cut(reclassified(piece, size), size)...)
	}
	return grids
}

func atRemarks(rows []row) (pieces [][]row) {
	start := 0
	for i := 1; i <= len(rows); i++ {
		if i == len(rows) || rows[i].afterText {
			pieces = append(pieces, rows[start:i])
			start = i
		}
	}
	return pieces
}

func hasOneSolution(rows []row, shape *engine.Shape) bool {
	r, err := recordOfRows(rows, shape)
	if err != nil {
		return false
	}

	return notation.IsQuicklySolved(r.Game.Puzzle())
}

package format

import (
	"slices"

	"tvsudoku/engine"
)

// interruptBlock is called for a line of text. It ends the block, unless that
// stands in the middle of a grid, which may go on behind a short remark.
func (p *parser) interruptBlock() {
	const longestRemark, mostGrids = 3, 20
	size, b := p.shape.Size(), &p.block
	b.remarks++
	if b.sure%size == 0 || b.remarks > longestRemark || b.sure > mostGrids*size {
		p.endBlock()
	}
}

// endInterrupted ends a long block that has had a remark, so that the others are of one piece.
func (p *parser) endInterrupted() {
	if len(atRemarks(p.block.rows)) > 1 {
		p.endBlock()
	}
}

// cutAroundRemarks divides rows into grids. Text between them ends a grid, unless
// the rows around it make nothing but proper puzzles.
func cutAroundRemarks(rows []row, shape *engine.Shape) (grids [][]row) {
	size, pieces := shape.Size(), atRemarks(rows)
	if len(pieces) > 1 {
		sure := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.doubtful })
		joined := slices.Collect(slices.Chunk(sure, size))
		if !slices.ContainsFunc(joined, func(grid []row) bool { return !isProper(grid, shape) }) {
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

func isProper(rows []row, shape *engine.Shape) bool {
	r, err := recordOfRows(rows, shape)
	if err != nil {
		return false
	}

	return isSoonSettled(r.Game.Puzzle())
}

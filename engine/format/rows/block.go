// Package rows finds grids in lines of plain text, among borders, labels, dates and remarks.
package rows

import (
	"context"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
)

// A gap is how strongly two rows are set apart. The widest gaps lie between grids, and narrower ones between
// bands.
type gap int

const (
	borderGap  gap = 1
	blankGap   gap = 10
	commentGap gap = 1000
)

// blockLimit bounds the rows that wait for the end of their block.
const blockLimit = 1000

// A Block is the rows between two texts, which may be several grids.
type Block struct {
	ctx     context.Context
	shape   *engine.Shape
	heading *title.Heading // the text above the coming row
	onGrid  func(Grid)
	onDrop  func(line int)

	rows    []row
	sure    int // how many rows are not doubtful
	gap     gap // since the last row
	remarks int // lines of text since the last row
	stray   row // the last digits that were too few for a grid
}

// NewBlock returns an empty block, which takes titles from a heading and passes each grid to onGrid.
// The line of each row that goes into no grid is passed to onDrop.
func NewBlock(ctx context.Context, shape *engine.Shape, above *title.Heading, onGrid func(Grid), onDrop func(int)) *Block {
	return &Block{ctx: ctx, shape: shape, heading: above, onGrid: onGrid, onDrop: onDrop}
}

// A Line is a row, or else a border or an empty line between rows.
type Line struct {
	text string
	row  row
	gap  gap // 0 for a row
}

// ParseLine reports false for a line that can be no part of a grid.
func ParseLine(raw string, size int) (Line, bool) {
	text := notation.Plain(raw)
	r, isRow := parseRow(text, size)
	empty := notation.ConsistsOf(text, ",;\" \t")
	border := notation.IsBorder(text) && (r.blanks&usual == 0 || strings.ContainsAny(text, "-="))
	switch {
	case r.isBlank() && (empty && len(r.cells) >= size || border && len(r.cells) == size):
		r.cells = r.cells[:size]
		r.doubtful = true
	case empty:
		return Line{gap: blankGap}, true
	case border, r.isBlank() && len(r.cells) > size+1:
		return Line{gap: borderGap}, true
	case !isRow:
		return Line{}, false
	}
	return Line{text: strings.TrimSpace(raw), row: r}, true
}

// Add adds a line, which has that number in the input.
func (b *Block) Add(line Line, number int) {
	switch line.gap {
	case borderGap:
		b.gap += borderGap
		return
	case blankGap:
		b.AddBlank()
		return
	}
	r := line.row
	r.line, r.gap, r.heading = number, b.gap, *b.heading
	r.afterText = b.remarks > 0
	b.gap, b.remarks = 0, 0
	if !r.doubtful {
		*b.heading = nil
	} else if !r.isBlank() && (r.label == "" || len(r.cells) != b.shape.Size()) {
		b.heading.Add(line.text)
	}
	b.addRow(r)
}

// AddBlank adds an empty line.
func (b *Block) AddBlank() { b.addGap(blankGap) }

// AddComment adds a comment line.
func (b *Block) AddComment() { b.addGap(commentGap) }

// addGap ends a block that is whole, so that no answer waits for more input.
func (b *Block) addGap(by gap) {
	if b.sure > 0 && b.sure%b.shape.Size() == 0 && b.rows[len(b.rows)-1].gap < blankGap {
		b.End()
	}
	b.gap += by
}

// End passes on the grids, and starts a new block.
func (b *Block) End() {
	rows := b.rows
	b.rows, b.sure, b.gap, b.remarks = nil, 0, 0, 0
	if len(rows) > 0 {
		b.takeGrids(cutAroundRemarks(b.ctx, rows, b.shape), rows)
	}
}

// Len returns the count of rows.
func (b *Block) Len() int { return len(b.rows) }

// HasGrid reports whether the block has enough sure rows for a grid.
func (b *Block) HasGrid() bool { return b.sure >= b.shape.Size() }

// IsAmidGrid reports whether a grid has begun and lacks rows.
func (b *Block) IsAmidGrid() bool {
	return b.sure%b.shape.Size() != 0 && slices.ContainsFunc(b.rows, func(r row) bool { return !r.isBlank() })
}

// StrayCells returns the line and the count of the last cells that were too few for a grid, or zeros.
func (b *Block) StrayCells() (line, count int) { return b.stray.line, len(b.stray.cells) }

func (b *Block) addRow(r row) {
	size := b.shape.Size()
	if r.isSpareEmptyRow() && b.hasEnoughEmptyRows() {
		return
	}
	alone := len(r.cells) > b.shape.Area()*3/4
	if alone {
		b.End()
		if r.label != "" {
			r.heading.Add(r.label)
		}
	}
	rows := []row{r}
	if len(r.cells)%size == 0 && (alone || len(r.cells) == 3*size && r.blanks != emptyFields && !r.doubtful) {
		rows = nil
		for cells := range slices.Chunk(r.cells, size) {
			rows = append(rows, row{
				cells:   cells,
				words:   size,
				blanks:  r.blanks,
				stray:   r.stray,
				line:    r.line,
				heading: r.heading,
			})
		}
		rows[0].gap, rows[0].afterText = r.gap, r.afterText
	}
	b.rows = append(b.rows, rows...)
	b.sure += countSure(rows)
	switch isLong := len(b.rows) >= blockLimit; {
	case alone, isLong && len(atRemarks(b.rows)) > 1: // only a block without remarks can be cut in parts
		b.End()
	case isLong:
		b.passFinishedGrids()
	}
}

// hasEnoughEmptyRows reports whether the block has all the empty rows that it can use.
// A spreadsheet may have them without end, and no grid needs more than a few in a row.
func (b *Block) hasEnoughEmptyRows() bool {
	const enough = 3
	if len(b.rows) < enough {
		return false
	}
	last := b.rows[len(b.rows)-enough:]
	return !slices.ContainsFunc(last, func(r row) bool { return !r.isSpareEmptyRow() })
}

// passFinishedGrids passes on all grids of a long block but the last, which may be unfinished.
func (b *Block) passFinishedGrids() {
	size := b.shape.Size()
	rows := reclassified(b.rows, size)
	if len(rows) == 0 {
		b.rows, b.sure = nil, 0
		return
	}
	grids := cut(rows, size)
	done := max(1, len(grids)-1)
	// Without gaps between them, rows can be cut into grids only once the last grid is whole.
	_, err := recordOfRows(grids[done-1], b.shape)
	midGrid := err != nil || len(grids) == 1
	if midGrid && isEvenlySpaced(rows) && len(b.rows) < blockLimit+2*size {
		return
	}
	rest := slices.Concat(grids[done:]...)
	b.takeGrids(grids[:done], slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(rest) > 0 && r.line >= rest[0].line }))
	b.rows = rest
	b.sure = countSure(b.rows)
}

func countSure(rows []row) (count int) {
	for _, r := range rows {
		if !r.doubtful {
			count++
		}
	}
	return count
}

// AddText adds a line of text. That ends the block, unless it is a short remark in the middle of a grid.
func (b *Block) AddText() {
	const longestRemark, mostGrids = 3, 20
	size := b.shape.Size()
	b.remarks++
	if b.sure%size == 0 || b.remarks > longestRemark || b.sure > mostGrids*size {
		b.End()
	}
}

// cutAroundRemarks divides rows into grids. A line of text between rows ends a grid,
// unless ignoring all such lines gives only puzzles with one solution.
func cutAroundRemarks(ctx context.Context, rows []row, shape *engine.Shape) (grids [][]row) {
	size, pieces := shape.Size(), atRemarks(rows)
	if len(pieces) > 1 {
		sure := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.doubtful })
		joined := slices.Collect(slices.Chunk(sure, size))
		if !slices.ContainsFunc(joined, func(grid []row) bool { return !hasOneSolution(ctx, grid, shape) }) {
			return joined
		}
	}
	for _, piece := range pieces {
		grids = append(grids, cut(reclassified(piece, size), size)...)
	}
	return grids
}

func atRemarks(rows []row) [][]row {
	return splitBefore(rows, func(r row) bool { return r.afterText })
}

func hasOneSolution(ctx context.Context, rows []row, shape *engine.Shape) bool {
	r, err := recordOfRows(rows, shape)
	return err == nil && notation.HasOneSolution(ctx, r.Game.Puzzle())
}

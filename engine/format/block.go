package format

import (
	"slices"
	"strings"
)

// A gap is how strongly two rows are set apart. Grids are told from their bands,
// and a short grid from the next, by the widest gaps.
type gap int

const (
	ruleGap    gap = 1
	blankGap   gap = 10
	commentGap gap = 1000
)

// blockLimit bounds the rows that wait for the end of their block.
const blockLimit = 1000

// A block is the rows between two texts, which may be several grids.
type block struct {
	rows []row
	sure int // how many are not doubtful
	gap  gap // since the last one
}

// takeRow takes a row, a rule or a blank line, and reports false for any other.
func (p *parser) takeRow(raw string) bool {
	text, size, b := plain(raw), p.shape.Size(), &p.block
	r, isRow := parseRow(text, size)
	empty, rule := consistsOf(text, ",;\" \t"), isRule(text) && (r.blanks != usual || strings.ContainsAny(text, "-="))
	switch isBlankRow := r.blanks != 0 && r.blanks != usual && len(r.cells) >= size && len(r.cells) < 2*size; {
	case (empty || rule) && isBlankRow:
		r.cells, r.doubtful = r.cells[:size], true
	case empty:
		b.part(blankGap, p)
		return true
	case rule:
		b.gap += ruleGap
		return true
	case !isRow:
		return false
	}

	r.line, r.gap, r.heading = p.number, b.gap, p.heading
	if b.gap = 0; !r.doubtful {
		p.heading = nil
	} else if !empty && !rule {
		r.gap += blankGap // it may be the next grid's title
		p.heading.add(strings.TrimSpace(raw))
	}
	p.addRow(r)
	return true
}

func (p *parser) addRow(r row) {
	size, b := p.shape.Size(), &p.block
	alone := len(r.cells) > p.shape.Area()/2
	if alone {
		p.endBlock()
	}
	rows := []row{r}
	if len(r.cells)%size == 0 && (alone || len(r.cells) == 3*size) {
		rows = nil
		for cells := range slices.Chunk(r.cells, size) {
			rows = append(rows, row{cells: cells, words: size, blanks: r.blanks, line: r.line, heading: r.heading})
		}
		rows[0].gap = r.gap
	}
	b.rows, b.sure = append(b.rows, rows...), b.sure+countSure(rows)
	switch {
	case alone:
		p.endBlock()
	case len(b.rows) >= blockLimit && b.sure%size == 0, len(b.rows) >= 2*blockLimit:
		grids := cut(b.rows, size)
		done := max(1, len(grids)-1) // the last may go on
		for _, grid := range grids[:done] {
			p.takeGrid(grid)
		}
		b.rows = slices.Concat(grids[done:]...)
		b.sure = countSure(b.rows)
	}
}

// part notes a gap, and ends a block that is whole, so that no answer waits for more input.
func (b *block) part(by gap, p *parser) {
	if b.sure > 0 && b.sure%p.shape.Size() == 0 && b.rows[len(b.rows)-1].gap < blankGap {
		p.endBlock()
	}
	b.gap += by
}

func (p *parser) endBlock() {
	rows := p.block.rows
	if p.block = (block{}); len(rows) > 0 {
		for _, grid := range cut(rows, p.shape.Size()) {
			p.takeGrid(grid)
		}
	}
}

func countSure(rows []row) (count int) {
	for _, r := range rows {
		if !r.doubtful {
			count++
		}
	}
	return count
}

// cut divides rows into those of each grid, be it whole or not.
func cut(rows []row, size int) (grids [][]row) {
	if countSure(rows) <= size {
		return [][]row{rows}
	}
	pieces := atWidestGaps(rows)
	if pieces[1][0].gap < blankGap && countSure(rows)%size == 0 || !slices.ContainsFunc(pieces, func(piece []row) bool { return countSure(piece) > 1 }) {
		return cutEvenly(rows, size)
	}
	var open []row
	for _, piece := range pieces {
		has, more := countSure(open), countSure(piece)
		if len(open) > 0 && (more >= size || has+more-size >= max(1, size-has)) {
			grids, open = append(grids, open), nil
		}
		if more > size {
			grids = append(grids, cut(piece, size)...)
		} else {
			open = append(open, piece...)
		}
	}
	if len(open) > 0 {
		grids = append(grids, open)
	}
	return grids
}

func atWidestGaps(rows []row) (pieces [][]row) {
	widest := slices.MaxFunc(rows[1:], func(a, b row) int { return int(a.gap - b.gap) }).gap
	start := 0
	for i := 1; i <= len(rows); i++ {
		if i == len(rows) || rows[i].gap == widest {
			pieces, start = append(pieces, rows[start:i]), i
		}
	}
	return pieces
}

// cutEvenly divides rows that nothing sets apart. If they make no whole grids,
// nobody can tell which one is wrong.
func cutEvenly(rows []row, size int) [][]row {
	if countSure(rows)%size == 0 {
		rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.doubtful })
	}
	if len(rows)%size != 0 {
		return [][]row{rows}
	}
	return slices.Collect(slices.Chunk(rows, size))
}

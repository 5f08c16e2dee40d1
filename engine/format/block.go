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
	rows    []row
	sure    int // how many are not doubtful
	gap     gap // since the last one
	remarks int // lines of text since the last one
}

// takeRow takes a row, a rule or a blank line, and reports false for any other.
func (p *parser) takeRow(raw string) bool {
	text, size, b := plain(raw), p.shape.Size(), &p.block
	r, isRow := parseRow(text, size)
	empty := consistsOf(text, ",;\" \t")
	rule := isRule(text) && (r.blanks&usual == 0 || strings.ContainsAny(text, "-="))
	switch {
	case r.isBlank() && (empty && len(r.cells) >= size || rule && len(r.cells) == size):
		r.cells = r.cells[:size]
		r.doubtful = true
	case empty:
		p.addGap(blankGap)
		return true
	case rule, r.isBlank() && len(r.cells) > size+1:
		b.gap += ruleGap
		return true
	case !isRow:
		return false
	}

	r.line, r.gap, r.heading = p.number, b.gap, p.heading
	r.afterText = b.remarks > 0
	b.gap, b.remarks = 0, 0
	if !r.doubtful {
		p.heading = nil
	} else if !r.isBlank() && (r.label == "" || len(r.cells) != size) {
		p.heading.add(strings.TrimSpace(raw))
	}
	p.addRow(r)
	return true
}

func (p *parser) addRow(r row) {
	size, b := p.shape.Size(), &p.block
	if r.isFiller() && b.endsInFiller() {
		return
	}
	alone := len(r.cells) > p.shape.Area()*3/4
	if alone {
		p.endBlock()
		if r.label != "" {
			r.heading.add(r.label)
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
	if alone {
		p.endBlock()
	} else if len(b.rows) >= blockLimit {
		p.endInterrupted()
		p.drainBlock()
	}
}

func (b *block) isAmidGrid(size int) bool {
	return b.sure%size != 0 && slices.ContainsFunc(b.rows, func(r row) bool { return !r.isBlank() })
}

// endsInFiller reports whether the block has all the empty rows that it can use.
// A spreadsheet may have them without end, and no grid needs more than a few in a row.
func (b *block) endsInFiller() bool {
	const enough = 3
	if len(b.rows) < enough {
		return false
	}
	last := b.rows[len(b.rows)-enough:]
	return !slices.ContainsFunc(last, func(r row) bool { return !r.isFiller() })
}

// drainBlock takes all grids but the last, which may go on.
func (p *parser) drainBlock() {
	size, b := p.shape.Size(), &p.block
	if len(b.rows) < blockLimit {
		return
	}
	rows := reclassified(b.rows, size)
	if len(rows) == 0 {
		b.rows, b.sure = nil, 0
		return
	}
	grids := cut(rows, size)
	done := max(1, len(grids)-1)
	// Rows that nothing sets apart are cut rightly only at the end of a grid.
	_, err := recordOfRows(grids[done-1], p.shape)
	midGrid := err != nil || len(grids) == 1
	if midGrid && isEvenlySpaced(rows) && len(b.rows) < blockLimit+2*size {
		return
	}
	for _, grid := range grids[:done] {
		p.takeGrid(grid)
	}
	b.rows = slices.Concat(grids[done:]...)
	b.sure = countSure(b.rows)
}

// addGap notes a gap, and ends a block that is whole, so that no answer waits for more input.
func (p *parser) addGap(by gap) {
	if b := &p.block; b.sure > 0 && b.sure%p.shape.Size() == 0 && b.rows[len(b.rows)-1].gap < blankGap {
		p.endBlock()
	}
	p.block.gap += by
}

func (p *parser) endBlock() {
	rows := p.block.rows
	p.block = block{}
	if len(rows) > 0 {
		for _, grid := range cutAroundRemarks(rows, p.shape) {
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

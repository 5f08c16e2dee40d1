package paper

import (
	"image"
	"slices"

	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/render/paint"
	"tvsudoku/osd/view"
)

// largestCell keeps a 4×4 from filling the page.
const largestCell = 80 * point

// A block is an item at one size: a board with its heading above, and its rules below.
type block struct {
	board          paint.Print
	size           image.Point // of the board
	width          int
	heading, rules []line
}

// blockOf lays an item out with a board of at most a height. Text is as wide as the board, or long rules as the slot.
func (b *book) blockOf(it item, height int) block {
	const short = 4 // lines
	one := block{board: it.board, size: it.spots.Mul(min(b.slot().X/it.spots.X, height/it.spots.Y, largestCell))}
	for _, one.width = range []int{max(one.size.X, b.slot().X/2), b.slot().X} {
		one.rules = b.wrap(style{b.medium, it.em}, one.width, it.rules...)
		if len(one.rules) <= short {
			break
		}
	}
	subtitle := b.wrap(style{b.medium, b.rulesEm}, one.width, paragraph{words: it.subtitle})
	one.heading = append(b.titleLines(it.title, b.titleEm, one.width), subtitle...)
	return one
}

// titleLines makes a long title smaller, and cuts a very long one.
func (b *book) titleLines(title paragraph, em, width int) []line {
	const most = 3
	lines := b.wrap(style{b.bold, em}, width, title)
	if len(lines) > 1 {
		lines = b.wrap(style{b.bold, em * 4 / 5}, width, title)
	}
	if len(lines) > most {
		lines = lines[:most]
		last := &lines[most-1]
		last.words = view.Shorten(last.words+"…", width-last.indent, last.face().Width)
	}
	return lines
}

// fitRow makes the boards of a row equally high, and as large as their text allows.
func (b *book) fitRow(items ...item) []block {
	const steps = 100
	blocks := make([]block, len(items))
	for step := steps; step >= steps/10; step-- {
		for i, it := range items {
			blocks[i] = b.blockOf(it, b.slot().Y*step/steps)
		}
		if b.fits(blocks...) {
			break
		}
	}
	return blocks
}

func (b *book) fits(row ...block) bool {
	room := b.slot().Y - headingHeight(row) - 2*b.textGap()
	return !slices.ContainsFunc(row, func(one block) bool { return one.size.Y+heightOf(one.rules) > room })
}

// headingHeight returns where the boards of a row start.
func headingHeight(row []block) (height int) {
	for _, one := range row {
		height = max(height, heightOf(one.heading))
	}
	return height
}

// textGap lies above and below a board.
func (b *book) textGap() int { return b.rulesEm * 3 / 5 }

// place centres a block in the slot with that top left corner. Its heading ends at the height heading.
func (b *book) place(page *drawing.List, one block, slot image.Point, heading int) {
	at := func(down int) image.Point { return slot.Add(image.Pt((b.slot().X-one.width)/2, down)) }
	b.addLines(page, at(heading-heightOf(one.heading)), one.heading)
	page.Add(one.board.In(image.Rectangle{Max: one.size}.Add(at(heading + b.textGap())))...)
	b.addLines(page, at(heading+one.size.Y+2*b.textGap()), one.rules)
}

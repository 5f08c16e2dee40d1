package paper

import (
	"image"
	"strings"

	"tvsudoku/osd/internal/drawing"
	"tvsudoku/osd/internal/layout"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/paint"
	"tvsudoku/osd/internal/view"
)

const (
	titleLines  = 3
	smallestEm  = 13 * point / 2
	largestCell = 80 * point // more would make a poster of a 4×4
)

// A block is a board with its heading above, and its rules below.
type block struct {
	paint.Print
	spots          image.Point // of the board
	width          int
	heading, rules []line
}

func (b *book) blockOf(p puzzle, below string) block {
	one := block{spots: layout.Of(p.shape).Size}
	one.Print = paint.Print{Shape: p.shape, Givens: p.givens, Bold: b.bold, Medium: b.medium}
	usualText := heightOf([]line{{em: b.titleEm}, {em: b.rulesEm}, {em: b.rulesEm}})
	one.width = max(b.boardSize(one, usualText).X, b.slot().X*3/5)
	one.heading = b.heading(p, below, b.titleEm, one.width)
	return one
}

func (b *book) solutionBlock(p puzzle) block {
	below := locale.Solution.Say()
	if p.improper != nil {
		below = p.verdict
	}
	one := b.blockOf(p, below)
	one.Solution = p.solution
	return one
}

// puzzleBlock makes long rules smaller, and sends those to the appendix that would still crowd the board.
func (b *book) puzzleBlock(p puzzle) block {
	one, rules := b.blockOf(p, locale.Dotted(p.kind, p.verdict)), p.rules()
	fullSize := b.boardSize(one, heightOf(one.heading)).Y
	for _, least := range []int{fullSize * 9 / 10, fullSize * 3 / 4} {
		for em := b.rulesEm; em >= max(smallestEm, b.rulesEm*3/4); em -= point / 2 {
			one.rules = b.wrap(rules, em, one.width)
			if b.boardSize(one, heightOf(one.heading)+heightOf(one.rules)).Y >= least {
				return one
			}
		}
	}
	one.rules = b.wrap([]paragraph{{words: rulesOnPageText.Say(b.appendRules(p))}}, b.rulesEm, one.width)
	return one
}

// heading returns a puzzle's number and title, which is smaller if it is long, and some words below them.
func (b *book) heading(p puzzle, below string, em, width int) (lines []line) {
	title, belowEm := p.title, min(b.rulesEm, em)
	if p.number != "" {
		title = p.number + ". " + title
	}
	if len(view.Wrap(title, width, b.bold.at(em).Width)) > 1 {
		em = em * 4 / 5
	}
	measure := b.bold.at(em).Width
	for title != "" {
		words := firstLine(title, width, measure)
		title = strings.TrimSpace(title[len(words):])
		if title != "" && len(lines) == titleLines-1 {
			words = view.Shorten(words+"…", width, measure)
			title = ""
		}
		lines = append(lines, line{paragraph: paragraph{lead: words}, em: em})
	}
	return append(lines, b.wrap([]paragraph{{words: below}}, belowEm, width)...)
}

// textGap lies above and below a board.
func (b *book) textGap() int { return b.rulesEm * 3 / 5 }

// boardSize returns the largest that leaves room for text of some height.
func (b *book) boardSize(one block, text int) image.Point {
	height := b.slot().Y - text - 2*b.textGap()
	return one.spots.Mul(min(b.slot().X/one.spots.X, height/one.spots.Y, largestCell))
}

// place draws a block in the slot with that top left corner.
func (b *book) place(page *drawing.List, one block, corner image.Point, heading int) {
	corner.X += (b.slot().X - one.width) / 2
	b.set(page, corner, one.heading)
	size := b.boardSize(one, heading+heightOf(one.rules))
	corner.Y += heading + b.textGap()
	page.Add(one.In(image.Rectangle{Max: size}.Add(corner))...)
	corner.Y += size.Y + b.textGap()
	b.set(page, corner, one.rules)
}

package paper

import (
	"image"
	"slices"
	"strconv"

	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view/printing"
)

const (
	margin       = 42 * point // 15 mm, which every printer reaches
	columnGap    = 24 * point
	rowGap       = 18 * point
	pageNumberEm = 8 * point
)

// An arrangement is how a page is divided, and the font sizes that suit that.
type arrangement struct {
	columns, rows    int
	titleEm, rulesEm int
}

var arrangements = map[int]arrangement{
	1: {1, 1, 20 * point, 11 * point},
	2: {1, 2, 14 * point, 9 * point},
	4: {2, 2, 12 * point, 8 * point},
	6: {2, 3, 10 * point, 7 * point},
}

// A book has the puzzles, then an appendix of the rules that did not fit beside their puzzles, then the solutions.
type book struct {
	printing.Options
	arrangement
	fontSet
	puzzles  []puzzle
	content  image.Rectangle
	appendix [][]line // by page
}

func newBook(puzzles []puzzle, o printing.Options) *book {
	return &book{
		Options: o, arrangement: arrangements[o.PerPage], fontSet: newFontSet(),
		puzzles: puzzles, content: image.Rectangle{Max: dotsOf(o.Size)}.Inset(margin),
	}
}

func (b *book) title() string {
	if len(b.puzzles) == 1 {
		return b.puzzles[0].title.words
	}
	return sudokuText.Say()
}

func (b *book) puzzlePages() int { return (len(b.puzzles) + b.PerPage - 1) / b.PerPage }

// pages lays out one page at a time, to save memory.
func (b *book) pages(yield func(drawing.List) bool) {
	for puzzles := range slices.Chunk(b.puzzles, b.PerPage) {
		if !yield(b.pageOf(puzzles, b.puzzleItem)) { // long rules go on in the appendix
			return
		}
	}
	for _, lines := range b.appendix {
		var page drawing.List
		b.addLines(&page, b.content.Min, lines)
		if !yield(page) {
			return
		}
	}
	for puzzles := range slices.Chunk(b.puzzles, b.PerPage) {
		if !b.Solutions || !yield(b.pageOf(puzzles, b.solutionItem)) {
			return
		}
	}
}

func (b *book) addPageNumber(page *drawing.List, number int) {
	if b.puzzlePages() == 1 && len(b.appendix) == 0 && !b.Solutions {
		return // it is the only page
	}
	words, face := strconv.Itoa(number), b.medium.at(pageNumberEm)
	pen := image.Pt((dotsOf(b.Size).X-face.Width(words))/2, b.content.Max.Y+2*pageNumberEm)
	page.Add(drawing.NewText(words, face, pen, black))
}

// slot returns the size of one puzzle's part of a page.
func (b *book) slot() image.Point {
	return image.Pt((b.content.Dx()+columnGap)/b.columns-columnGap, (b.content.Dy()+rowGap)/b.rows-rowGap)
}

func (b *book) pageOf(puzzles []puzzle, itemOf func(puzzle) item) (page drawing.List) {
	corner := b.content.Min
	for row := range slices.Chunk(puzzles, b.columns) {
		var items []item
		for _, p := range row {
			items = append(items, itemOf(p))
		}
		blocks := b.fitRow(items...)
		for column, one := range blocks {
			b.place(&page, one, corner.Add(image.Pt(column*(b.slot().X+columnGap), 0)), headingHeight(blocks))
		}
		corner.Y += b.slot().Y + rowGap
	}
	return page
}

// appendRules adds a puzzle's rules to the appendix, and returns the number of the page that they start on.
func (b *book) appendRules(p puzzle) (page int) {
	const em = 10 * point
	space := func(em int) []line { return []line{{style: style{em: em}}} }
	title := b.wrap(style{b.bold, em * 6 / 5}, b.content.Dx(), p.title)
	lines := slices.Concat(title, space(em/3), b.wrap(style{b.medium, em}, b.content.Dx(), p.rules()...), space(em))
	fits := func(lines ...line) bool {
		return len(b.appendix) > 0 && heightOf(b.appendix[len(b.appendix)-1])+heightOf(lines) <= b.content.Dy()
	}
	if !fits(lines...) {
		b.appendix = append(b.appendix, nil)
	}
	page = b.puzzlePages() + len(b.appendix)
	for _, l := range lines {
		if !fits(l) && l.words != "" {
			b.appendix = append(b.appendix, nil)
		}
		last := &b.appendix[len(b.appendix)-1]
		*last = append(*last, l)
	}
	return page
}

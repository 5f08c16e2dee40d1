package format

import (
	"errors"
	"strings"

	"tvsudoku/engine/format/tree"
	"tvsudoku/engine/phrase"
)

// heldLimit is about the memory that a document takes before its finished parts are read and let go.
// It is well below searchLimit, so that a puzzle among them is found in time.
const heldLimit = 2 << 20

// A dialect is one program's kind of document, which is read whole.
type dialect struct {
	is    func(*tree.Node) bool
	read  func(*tree.Node) []outcome
	limit int // of its weight
}

func dialectOf(n *tree.Node) (dialect, bool) {
	if n.Kind != tree.Object {
		return dialect{}, false
	}
	for _, d := range []dialect{
		{isFPuzzles, readFPuzzles, 4 * heldLimit},
		{isIPuz, readIPuz, 4 * heldLimit},
		{isKSudoku, readKSudoku, 8 * heldLimit},
		{isLibreSudoku, readLibreSudoku, 16 * heldLimit}, // its games come behind all its boards
	} {
		if d.is(n) {
			return d, true
		}
	}
	return dialect{}, false
}

// A document is JSON or XML that is being read.
type document struct {
	*feed
	tree.Builder
	nextLook    int  // the weight at which to let go of some
	rootHasText bool // in XML
}

func (p *parser) newDocument() *document { return &document{feed: p.newFeed(), nextLook: heldLimit} }

// grown is called after each token.
func (d *document) grown() error {
	if err := d.count(d.Depth()); err != nil {
		return err
	}
	if d.Weight() < d.nextLook || d.Done() {
		return nil
	}
	d.commit()
	switch whole, ok := dialectOf(d.Root); {
	case !ok:
		d.emitAll(d.Shed())
		d.nextLook = d.Weight() + heldLimit
	case d.Weight() >= whole.limit:
		return phrase.New("the document takes more than %d MiB of memory; export fewer puzzles", whole.limit>>20)
	default:
		d.search = search{}
		d.nextLook += heldLimit
	}
	return nil
}

// emitAll passes on the puzzles of a tree, and reports whether it has any.
func (p *parser) emitAll(root *tree.Node) bool {
	f := finder{parser: p}
	f.visit(root, scope{})
	for _, o := range f.found {
		p.emitFound(o)
	}
	return len(f.found) > 0
}

// emitFound gives a puzzle without a description the title above its document.
func (p *parser) emitFound(o outcome) {
	p.endText()
	title := p.heading.take().title()
	if o.Description == "" {
		o.Description = title
	}
	p.emit(o.Line, o.Record, o.err)
	p.lineByLine = false
}

// refuse ends the reading, behind the finished puzzles of a collection. A lone one may have lost its rules.
func (d *document) refuse(err error) {
	d.endText()
	if d.Depth() > 0 && d.isCollection() {
		d.emitAll(d.Shed())
	}
	d.fail(phrase.New("line %d: %w", d.number, err))
}

func (d *document) isCollection() bool {
	_, isWhole := dialectOf(d.Root)
	items := d.Heaviest().Items()
	return !isWhole && len(items) > 0 && !isCellNode(items[0]) && cellsOfRow(items[0]) == nil
}

// deepestEmbedding allows for a link in a document's text, or a document in a page.
const deepestEmbedding = 2

// readEmbedded returns the puzzles of a text that stands in a document at a line.
func (p *parser) readEmbedded(text string, line int) (found []outcome) {
	inner := parser{lines: newLines(strings.NewReader(text)), shape: p.shape, depth: p.depth + 1}
	inner.yield = func(r Record, err error) bool {
		r.Line = min(p.number, line+r.Line-1)
		if bad, ok := errors.AsType[*PuzzleError](err); ok {
			found = append(found, outcome{r, bad.Err})
		} else if err == nil {
			found = append(found, outcome{Record: r})
		}
		return true
	}
	inner.takeAll()
	return found
}

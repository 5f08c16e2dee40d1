package reader

import (
	"errors"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/document"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

// heldLimit is about the memory that a document takes before its finished parts are read and let go.
// It is well below searchLimit, so that a puzzle among them is found in time.
const heldLimit = 2 << 20

// A treeFeed is JSON or XML that is being read.
type treeFeed struct {
	*feed
	tree.Builder
	nextLook    int  // the weight at which to let go of some
	rootHasText bool // in XML
}

func (p *parser) newDocument() *treeFeed { return &treeFeed{feed: p.newFeed(), nextLook: heldLimit} }

// grown is called after each token.
func (d *treeFeed) grown() error {
	if err := d.count(d.Depth()); err != nil {
		return err
	}
	if d.Weight() < d.nextLook || d.Done() {
		return nil
	}
	d.commit()
	switch limit := document.WeightLimit(d.Root); {
	case limit == 0:
		d.emitAll(d.Shed())
		d.nextLook = d.Weight() + heldLimit
	case d.Weight() >= limit:
		return phrase.New("the document takes more than %d MiB of memory; export fewer puzzles", limit>>20)
	default:
		d.search = search{}
		d.nextLook += heldLimit
	}
	return nil
}

// emitAll passes on the puzzles of a tree, and reports whether it has any.
func (p *parser) emitAll(root *tree.Node) bool {
	found := p.find(root)
	for _, o := range found {
		p.emitFound(o)
	}
	return len(found) > 0
}

func (p *parser) find(root *tree.Node) []format.Result {
	f := document.Finder{Size: p.shape.Size(), ReadText: p.readEmbedded}
	f.Search(root)
	if f.SawGrid {
		p.search = search{}
	}
	return f.Found
}

// emitFound gives a puzzle without a description the title above its document.
func (p *parser) emitFound(o format.Result) {
	p.endText()
	name := p.heading.Take().Title()
	if o.Description == "" {
		o.Description = name
	}
	p.emit(o.Line, o.Record, o.Err)
	p.lineByLine = false
}

// refuse ends the reading, behind the finished puzzles of a collection. A lone one may have lost its rules.
func (d *treeFeed) refuse(err error) {
	d.endText()
	if d.Depth() > 0 && d.search.err() == nil && document.IsCollection(d.Root, d.Heaviest()) {
		d.emitAll(d.Shed())
	}
	d.fail(phrase.New("line %d: %w", d.number, err))
}

// deepestEmbedding allows for a link in a document's text, or a document in a page.
const deepestEmbedding = 2

// readEmbedded returns the puzzles of a text that stands in a document at a line.
func (p *parser) readEmbedded(text string, line int) (found []format.Result) {
	inner := parser{lines: newLines(strings.NewReader(text)), shape: p.shape, depth: p.depth + 1}
	inner.yield = func(r format.Record, err error) bool {
		r.Line = min(p.number, line+r.Line-1)
		if bad, ok := errors.AsType[*PuzzleError](err); ok {
			found = append(found, format.ResultOf(r, bad.Err))
		} else if err == nil {
			found = append(found, format.Result{Record: r})
		}
		return true
	}
	inner.takeAll()
	return found
}

package reader

import (
	"cmp"
	"io"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/document"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

const (
	nestingLimit = 32
	elementLimit = 1 << 20 // bytes of one tag, text or value
)

// A feed passes the lines on to a document's parser, as UTF-8 and no further than it asks.
type feed struct {
	*parser
	rest    string
	pending int // bytes since the last token
}

func (p *parser) newFeed() *feed {
	f := &feed{parser: p}
	f.load()
	return f
}

func (f *feed) load() {
	f.rest = strings.ReplaceAll(f.text(), "\u00a0", " ")
	if !f.unended {
		f.rest += "\n"
	}
	f.search.bytes += len(f.rest)
}

func (f *feed) fill() error {
	for f.rest == "" {
		more := f.Scan()
		if !more {
			return cmp.Or(f.Err(), io.EOF)
		}
		f.load()
	}
	if f.pending > elementLimit+lineLimit/2 {
		return phrase.New("it is longer than %d KiB", elementLimit>>10)
	}
	return f.search.err()
}

func (f *feed) Read(room []byte) (int, error) {
	if err := f.fill(); err != nil {
		return 0, err
	}
	const most = 4 << 10 // so that little is taken beyond the document's end
	n := copy(room[:min(len(room), most)], f.rest)
	f.rest = f.rest[n:]
	f.pending += n
	return n, nil
}

func (f *feed) ReadByte() (byte, error) {
	if err := f.fill(); err != nil {
		return 0, err
	}
	next := f.rest[0]
	f.rest = f.rest[1:]
	f.pending++
	return next, nil
}

// count is called for each token, with the depth that it leads to.
func (f *feed) count(depth int) error {
	f.pending = 0
	if depth > nestingLimit {
		return phrase.New("it is nested deeper than %d levels", nestingLimit)
	}
	return nil
}

func (f *feed) Line() int { return f.number }

func (f *feed) Check(depth int) error {
	if f.stopped {
		return io.EOF
	}
	return cmp.Or(f.count(depth), f.search.err())
}

func (f *feed) ReadText(text string, line int) []format.Result { return f.readEmbedded(text, line) }

func (f *feed) Find(root *tree.Node) []format.Result { return f.find(root) }

func (f *feed) Emit(o format.Result) { f.emitFound(o) }

// takeHTML reads from the present line to the page's end.
func (p *parser) takeHTML() {
	p.endText()
	f := p.newFeed()
	rest, err := document.ReadPage(f)
	if err != nil {
		p.fail(phrase.New("line %d: %w", p.number, err))
		return
	}
	p.leave(rest + f.rest)
}

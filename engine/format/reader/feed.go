package reader

import (
	"cmp"
	"io"
	"strings"

	"golang.org/x/net/html/charset"

	"tvsudoku/engine/format/document"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"
)

const (
	nestingLimit = 32
	elementLimit = 1 << 20 // bytes of one tag, text or value
)

// A feed is the input as an io.Reader for a JSON, XML or HTML parser, in UTF-8.
// Until its claim is taken it only peeks, so other readers can still have the lines.
type feed struct {
	session *session
	decode  func(string) string
	line    *line
	lines   int // from the present one to that one
	isTaken bool

	text, rest string // the line, and what is unread of it
	pending    int    // bytes since the last token
}

func newFeed(s *session) *feed {
	s.in.search.work += parserWork
	f := &feed{session: s, decode: s.in.decode, line: s.in.present, lines: 1}
	f.load()
	return f
}

// claim claims the lines that have been read so far. The function take may read more.
func (f *feed) claim(take func()) claim {
	return claimLines(f.lines, func() {
		f.isTaken = true
		take()
	})
}

func (f *feed) load() {
	f.text = strings.ReplaceAll(f.line.textIn(f.decode), "\u00a0", " ")
	if !f.line.unended {
		f.text += "\n"
	}
	f.rest = f.text
}

// declare switches to the encoding that the document names, if we know it. The text so far must be ASCII.
func (f *feed) declare(name string) {
	declared, canonical := charset.Lookup(name)
	if declared == nil || strings.HasPrefix(canonical, "utf-") { // which the input reads in any case
		return
	}
	read := len(f.text) - len(f.rest)
	f.decode = func(raw string) string { return text.DecodeAs(raw, declared) }
	f.load()
	f.rest = f.text[min(read, len(f.text)):]
}

// nextLine returns nil at the end.
func (f *feed) nextLine() *line {
	in := f.session.in
	if !f.isTaken {
		in.search.work += parsedLineWork
		return in.peek(f.lines)
	}
	more := in.next()
	if !more {
		return nil
	}
	return in.present
}

func (f *feed) fill() error {
	for f.rest == "" {
		next := f.nextLine()
		if next == nil {
			return cmp.Or(f.session.in.err(), io.EOF)
		}
		f.line = next
		f.lines++
		f.load()
	}
	if f.pending > elementLimit+lineLimit/2 {
		return tooLong(elementLimit)
	}
	return f.session.checkSearch(f.line)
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

// endToken is called for each token, with the depth that it leads to.
func (f *feed) endToken(depth int) error {
	f.pending = 0
	if depth > nestingLimit {
		return phrase.New("it is nested deeper than %d levels", nestingLimit)
	}
	return nil
}

// search finds the puzzles of a tree that has been read from the feed.
func (f *feed) search(root *tree.Node) *document.Finder {
	finder := newFinder(f.session, f.line.number)
	finder.Search(root)
	return finder
}

package reader

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/document"
	"tvsudoku/engine/format/tree"
)

var (
	firstTag = regexp.MustCompile(`^<([A-Za-z][\w:.-]*)(\s+[\w:-]+|\s*/?>|\s*$)`)
	htmlType = regexp.MustCompile(`(?i)^<!doctype\s+html`)
	// These start a page. Other tags of HTML are put around plain text.
	pageTags = []atom.Atom{
		atom.Html, atom.Head, atom.Meta, atom.Body, atom.Table, atom.Div, atom.Center, atom.Form, atom.Style,
		atom.Script, atom.Title, atom.H1, atom.H2, atom.H3, atom.Section, atom.Main, atom.Article, atom.Figure,
	}
	textTags = []atom.Atom{atom.Pre, atom.Code, atom.P, atom.Br, atom.Tt, atom.B, atom.I, atom.A, atom.Span, atom.Font}
)

// lookAtMarkup finds XML or HTML from the present line on.
func lookAtMarkup(s *session, l *line) claim {
	text := l.trimmed()
	if text[0] != '<' {
		return claim{}
	}
	var tag atom.Atom
	name := firstTag.FindStringSubmatch(text)
	if name != nil {
		tag = atom.Lookup([]byte(strings.ToLower(name[1])))
	}
	isDeclared := strings.HasPrefix(text, "<?xml") || strings.HasPrefix(text, "<!DOCTYPE")
	switch {
	case htmlType.MatchString(text), slices.Contains(pageTags, tag):
		return claimPage(newFeed(s))
	case isDeclared, name != nil && !slices.Contains(textTags, tag), strings.HasPrefix(text, "<!--"):
		return lookAtXML(s, isDeclared)
	}
	return claim{}
}

// claimPage claims HTML from the present line to the page's end.
func claimPage(f *feed) claim {
	s := f.session
	if _, name, _ := charset.DetermineEncoding(headOfPage(s.in), ""); name != "windows-1252" { // its default
		f.declare(name)
	}
	return f.claim(func() {
		s.flush()
		rest, err := document.ReadPage(pageFeed{f})
		if err != nil {
			s.fail(err)
			return
		}
		s.in.putBack(rest + f.rest)
	})
}

var endOfHead = regexp.MustCompile(`(?i)<(body|table|div|/html)`)

// headOfPage returns the first lines, where a <meta> may name the encoding.
func headOfPage(in *input) []byte {
	const searched = 1024 // as browsers do
	head := bytes.Clone(in.present.raw)
	for n := 1; len(head) < searched && !endOfHead.Match(head) && in.peek(n) != nil; n++ {
		head = append(append(head, '\n'), in.peek(n).raw...)
	}
	return head
}

// A pageFeed is a document.PageSource.
type pageFeed struct{ *feed }

func (p pageFeed) Line() int                { return p.line.number }
func (p pageFeed) Emit(found format.Result) { emitFound(p.session, found) }

func (p pageFeed) Check(depth int) error {
	if p.session.out.stopped {
		return io.EOF
	}
	return cmp.Or(p.endToken(depth), p.session.checkSearch(p.line))
}

func (p pageFeed) ReadText(text string, line int) []format.Result {
	return noteFindings(p.session, readEmbedded(p.session, text, line, p.Line()))
}

func (p pageFeed) Find(root *tree.Node) []format.Result {
	finder := p.search(root)
	if finder.SawGrid {
		p.session.restartSearch()
	}
	return noteFindings(p.session, finder.Findings)
}

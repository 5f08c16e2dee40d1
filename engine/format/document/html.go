package document

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
	"tvsudoku/engine/format/tree"
)

// A PageSource has the text of a page, and takes its puzzles.
type PageSource interface {
	io.Reader
	Line() int
	// Check is called for each token, with the depth of the open tables. An error ends the page.
	Check(depth int) error
	// ReadText returns the puzzles of a text that stands in the page at a line.
	ReadText(text string, line int) []format.Result
	// Find returns the puzzles of a tree.
	Find(root *tree.Node) []format.Result
	Emit(format.Result)
}

// A page is HTML that is being read. Its puzzles stand in tables, attributes, scripts or its text.
type page struct {
	source    PageSource
	words     strings.Builder // its text since the last table
	wordsLine int
	within    atom.Atom // the last opened tag, such as a script or the title
	pageTitle string
	tables    []*htmlTable    // those that are open
	unpaired  board           // a full grid or a mask, which waits for the other
	seen      []format.Record // a page may hold one puzzle in several ways
}

// These end a line of the text.
var lineTags = []atom.Atom{
	atom.Br, atom.P, atom.Div, atom.Li, atom.Pre, atom.Hr, atom.H1, atom.H2, atom.H3, atom.H4, atom.Caption,
	atom.Textarea, atom.Blockquote, atom.Tr,
}

// ReadPage reads HTML up to its end, and returns what it has taken from the source beyond that.
func ReadPage(source PageSource) (rest string, err error) {
	p := &page{source: source, wordsLine: source.Line()}
	tokens := html.NewTokenizer(source)
	for err == nil {
		kind := tokens.Next()
		token := tokens.Token()
		err = source.Check(len(p.tables))
		switch {
		case kind == html.ErrorToken:
			err = tokens.Err()
		case kind == html.TextToken:
			p.takeWords(token.Data)
		case kind == html.EndTagToken && token.DataAtom == atom.Html:
			rest, err = string(tokens.Buffered()), io.EOF
		case kind == html.EndTagToken:
			p.closeTag(token.DataAtom)
		case kind == html.StartTagToken, kind == html.SelfClosingTagToken:
			p.openTag(token)
		}
	}
	for len(p.tables) > 0 {
		p.closeTable()
	}
	p.flushUnpaired()
	p.flushWords()
	if err == io.EOF {
		return rest, nil
	}
	return "", err
}

func (p *page) openTag(token html.Token) {
	p.within = token.DataAtom
	element := &tree.Node{Name: token.Data, Kind: tree.Object, Line: p.source.Line()}
	for _, a := range token.Attr {
		attribute := &tree.Node{Name: a.Key, Text: a.Val, Kind: tree.Attribute, Line: p.source.Line()}
		element.Children = append(element.Children, attribute)
	}
	p.takeAttributes(element)
	switch {
	case token.DataAtom == atom.Table:
		p.tables = append(p.tables, &htmlTable{line: p.source.Line()})
	case len(p.tables) > 0:
		p.openTable().openTag(token.DataAtom, element)
	}
	p.breakLine(token.DataAtom)
}

func (p *page) closeTag(tag atom.Atom) {
	p.within = 0
	if t := p.openTable(); t != nil && t.hiddenTag == tag {
		t.hiddenTag = 0
	}
	if tag == atom.Table && len(p.tables) > 0 {
		p.closeTable()
	}
	p.breakLine(tag)
}

func (p *page) breakLine(tag atom.Atom) {
	if text := p.openText(); slices.Contains(lineTags, tag) && !strings.HasSuffix(text.String(), "\n") {
		text.WriteByte('\n')
	}
}

// openTable returns the innermost table, or nil.
func (p *page) openTable() *htmlTable {
	if len(p.tables) == 0 {
		return nil
	}
	return p.tables[len(p.tables)-1]
}

// openText returns where text goes now.
func (p *page) openText() *strings.Builder {
	for _, t := range slices.Backward(p.tables) {
		if cell := t.openCell(); cell != nil {
			return &cell.text
		}
	}
	return &p.words
}

func (p *page) takeWords(text string) {
	switch t := p.openTable(); {
	case p.within == atom.Style:
	case p.within == atom.Title:
		p.pageTitle = notation.OneLine(text)
	case p.within == atom.Script:
		p.takeScript(text)
	case t != nil && t.inCell && t.hiddenTag != 0:
	case p.within == atom.Br:
		p.openText().WriteString(strings.TrimPrefix(text, "\n"))
	default:
		p.openText().WriteString(text)
	}
}

// flushWords reads the text so far, and returns what may be the title of the next puzzle.
func (p *page) flushWords() string {
	text := p.words.String()
	p.words.Reset()
	found := p.source.ReadText(text, p.wordsLine)
	p.wordsLine = p.source.Line()
	for _, result := range found {
		p.emitOnce(result)
	}
	var above title.Heading
	for line := range strings.Lines(text[max(0, strings.LastIndex(text[:max(0, len(text)-400)], "\n")):]) {
		if len(found) == 0 && strings.TrimSpace(line) != "" {
			above.Add(strings.TrimSpace(line))
		}
	}
	return above.Title()
}

func (p *page) emitOnce(result format.Result) {
	const remembered = 8
	if result.Err == nil {
		isKnown := func(r format.Record) bool {
			return r.Game.SameBoard(result.Game) || notation.Completes(result.Game.Puzzle(), r.Game.Puzzle())
		}
		if slices.ContainsFunc(p.seen, isKnown) {
			return
		}
		p.seen = append(p.seen[max(0, len(p.seen)-remembered):], result.Record)
	}
	result.Description = cmp.Or(result.Description, p.pageTitle)
	p.source.Emit(result)
}

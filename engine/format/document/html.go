package document

import (
	"cmp"
	"io"
	"regexp"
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
	seen      []format.Record // a page may hold one puzzle in several ways
}

// These end a line of the text.
var lineTags = []atom.Atom{
	atom.Br, atom.P, atom.Div, atom.Li, atom.Pre, atom.Hr, atom.H1, atom.H2, atom.H3, atom.H4, atom.Caption,
	atom.Textarea, atom.Blockquote, atom.Tr,
}

// ReadPage reads HTML up to its end, and returns what it has taken from the source beyond that.
func ReadPage(source PageSource) (rest string, err error) {
	g := &page{source: source, wordsLine: source.Line()}
	tokens := html.NewTokenizer(source)
	for err == nil {
		kind := tokens.Next()
		token := tokens.Token()
		err = source.Check(len(g.tables))
		switch {
		case kind == html.ErrorToken:
			err = tokens.Err()
		case kind == html.TextToken:
			g.takeWords(token.Data)
		case kind == html.EndTagToken && token.DataAtom == atom.Html:
			rest, err = string(tokens.Buffered()), io.EOF
		case kind == html.EndTagToken:
			g.closeTag(token.DataAtom)
		case kind == html.StartTagToken, kind == html.SelfClosingTagToken:
			g.openTag(token)
		}
	}
	for len(g.tables) > 0 {
		g.closeTable()
	}
	g.flushWords()
	if err == io.EOF {
		return rest, nil
	}
	return "", err
}

func (g *page) openTag(token html.Token) {
	g.within = token.DataAtom
	element := &tree.Node{Name: token.Data, Kind: tree.Object, Line: g.source.Line()}
	for _, a := range token.Attr {
		attribute := &tree.Node{Name: a.Key, Text: a.Val, Kind: tree.Attribute, Line: g.source.Line()}
		element.Children = append(element.Children, attribute)
	}
	g.takeAttributes(element)
	switch {
	case token.DataAtom == atom.Table:
		g.tables = append(g.tables, &htmlTable{line: g.source.Line()})
	case len(g.tables) > 0:
		g.tables[len(g.tables)-1].openTag(token.DataAtom, element)
	}
	g.breakLine(token.DataAtom)
}

func (g *page) closeTag(tag atom.Atom) {
	g.within = 0
	if tag == atom.Table && len(g.tables) > 0 {
		g.closeTable()
	}
	g.breakLine(tag)
}

func (g *page) breakLine(tag atom.Atom) {
	if text := g.openText(); slices.Contains(lineTags, tag) && !strings.HasSuffix(text.String(), "\n") {
		text.WriteByte('\n')
	}
}

// openText returns where text goes now.
func (g *page) openText() *strings.Builder {
	for _, t := range slices.Backward(g.tables) {
		if cell := t.openCell(); cell != nil {
			return &cell.text
		}
	}
	return &g.words
}

func (g *page) takeWords(text string) {
	switch g.within {
	case atom.Style:
	case atom.Title:
		g.pageTitle = notation.OneLine(text)
	case atom.Script:
		g.takeScript(text)
	case atom.Br:
		g.openText().WriteString(strings.TrimPrefix(text, "\n"))
	default:
		g.openText().WriteString(text)
	}
}

// flushWords reads the text so far, and returns what may be the title of the next puzzle.
func (g *page) flushWords() string {
	text := g.words.String()
	g.words.Reset()
	found := g.source.ReadText(text, g.wordsLine)
	g.wordsLine = g.source.Line()
	for _, o := range found {
		g.emitOnce(o)
	}
	var above title.Heading
	for line := range strings.Lines(text[max(0, strings.LastIndex(text[:max(0, len(text)-400)], "\n")):]) {
		if len(found) == 0 && strings.TrimSpace(line) != "" {
			above.Add(strings.TrimSpace(line))
		}
	}
	return above.Title()
}

func (g *page) emitOnce(o format.Result) {
	const remembered = 8
	if o.Err == nil {
		isKnown := func(r format.Record) bool {
			return r.Game.SameBoard(o.Game) || notation.Completes(o.Game.Puzzle(), r.Game.Puzzle())
		}
		if slices.ContainsFunc(g.seen, isKnown) {
			return
		}
		g.seen = append(g.seen[max(0, len(g.seen)-remembered):], o.Record)
	}
	o.Description = cmp.Or(o.Description, g.pageTitle)
	g.source.Emit(o)
}

// scriptValue is a string or a list in a script, with the name that it is given.
var scriptValue = regexp.MustCompile(`(\w*)["']?\s*[=:(]\s*(?:["']([\w.*-]{16,})["']|(\[[\[\],\s\d]{32,}\]))`)

func (g *page) takeScript(text string) {
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[") {
		g.takeTree(&tree.Node{Text: text, Kind: tree.String, Line: g.source.Line()})
		return
	}
	script := &tree.Node{Kind: tree.Object}
	for _, match := range scriptValue.FindAllStringSubmatch(withCellRuns(text), -1) {
		value := &tree.Node{Name: match[1], Text: match[2] + match[3], Kind: tree.String, Line: g.source.Line()}
		script.Children = append(script.Children, value)
	}
	g.takeTree(script)
}

// withCellRuns returns the statements of a script that have enough digits for a grid, as the pattern is slow.
func withCellRuns(script string) string {
	const fewest = 16
	var kept strings.Builder
	for statement := range strings.SplitSeq(script, ";") {
		if len(notation.CellsOf(statement, 0, notation.OneOf("0"))) >= max(fewest, min(len(statement)/8, 64)) {
			kept.WriteString(statement + ";")
		}
	}
	return kept.String()
}

func (g *page) takeAttributes(element *tree.Node) {
	mayHoldPuzzle := func(a *tree.Node) bool {
		isData := strings.HasPrefix(a.Name, "data") || a.Name == "value" || a.Name == "href" ||
			containsAny(a.Name, gridWords)
		return isData && len(a.Text) >= 16 && (a.Name != "href" || len(a.Text) > 81)
	}
	if !slices.ContainsFunc(element.Children, mayHoldPuzzle) {
		return
	}
	holder := &tree.Node{Kind: tree.Object, Line: g.source.Line()}
	for _, a := range element.Children {
		if mayHoldPuzzle(a) {
			value := *a
			if a.Name == "value" {
				value.Name = element.Get("name", "id").Value()
			}
			holder.Children = append(holder.Children, &value)
		}
	}
	g.takeTree(holder)
}

func (g *page) takeTree(root *tree.Node) {
	if found := g.source.Find(root); len(found) > 0 {
		title := g.flushWords()
		for _, o := range found {
			o.Description = cmp.Or(o.Description, title)
			g.emitOnce(o)
		}
	}
}

package format

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine/format/tree"
	"tvsudoku/engine/phrase"
)

var (
	// An address may lack its scheme if it has a path.
	address = regexp.MustCompile(`(?i)(?:\bURL=)?[<(\[]?` +
		`\b((?:https?://|www\.|[a-z][a-z\d.-]*\.[a-z]{2,5}/)[^\s"<>)\]]+)` +
		`[>)\]]?`)

	shorteners   = []string{"bit.ly", "tinyurl.com", "t.co", "goo.gl", "is.gd", "ow.ly", "t.ly", "rb.gy", "cutt.ly"}
	errEmptyLink = phrase.New("a short link holds no puzzle, and nothing is fetched; use the long one")
)

func mayHaveAddress(text string) bool {
	if strings.Contains(text, "://") || strings.Contains(text, "www.") {
		return true
	}
	if !strings.Contains(text, "/") {
		return false
	}
	for word := range strings.FieldsSeq(text) {
		host, _, hasPath := strings.Cut(word, "/")
		if dot := strings.LastIndex(host, "."); hasPath && dot > 0 && hasLetter(host[dot:]) {
			return true
		}
	}
	return false
}

func withoutAddresses(text string) string {
	if !mayHaveAddress(text) {
		return text
	}
	return strings.Join(strings.Fields(address.ReplaceAllString(text, "")), " ")
}

// takeAddress reads a line with links that hold puzzles in their query or their path.
func (p *parser) takeAddress(text string) bool {
	if p.depth > deepestEmbedding || !mayHaveAddress(text) {
		return false
	}
	f, rest := finder{parser: p}, tidy(withoutAddresses(text))
	for _, match := range address.FindAllStringSubmatch(text, -1) {
		link, err := parseAddress(match[1])
		if err != nil {
			continue
		}
		before := len(f.found)
		f.visit(p.partsOf(link), scope{})
		if len(f.found) == before && rest == "" && slices.Contains(shorteners, link.Hostname()) {
			f.found = append(f.found, outcome{err: errEmptyLink})
		}
		if rest == "" && mayBeKeyOfPuzzle(link) {
			p.emptyLink = cmp.Or(p.emptyLink, p.number)
		}
	}
	if len(f.found) == 0 {
		return false
	}
	p.endBlock()
	title := p.heading.take().title()
	for _, o := range f.found {
		o.Description = cmp.Or(o.Description, rest, title)
		p.emit(p.number, o.Record, o.err)
	}
	return true
}

// mayBeKeyOfPuzzle reports whether a link leads below the front page of a site for puzzles.
func mayBeKeyOfPuzzle(link *url.URL) bool {
	return says(strings.ToLower(link.Host), []string{"sudoku", "puzzle"}) && link.RequestURI()+link.Fragment != "/"
}

func parseAddress(text string) (*url.URL, error) {
	text = strings.ReplaceAll(text, "&amp;", "&")
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	return url.Parse(strings.TrimRight(text, ",;!?'"))
}

// partsOf returns a link's path, query and fragment as an object.
func (p *parser) partsOf(link *url.URL) *tree.Node {
	root := &tree.Node{Kind: tree.Object, Line: p.number}
	for _, section := range []string{link.EscapedPath(), link.RawQuery, link.EscapedFragment()} {
		for _, part := range strings.FieldsFunc(section, oneOf("/?&;")) {
			name, value, isPair := strings.Cut(part, "=")
			if !isPair {
				name, value = "part", part
			}
			value, err := url.PathUnescape(value) // a plus is kept, since it marks a placed number
			if err == nil {
				part := &tree.Node{Name: name, Text: withoutEnding(value), Kind: tree.String, Line: p.number}
				root.Children = append(root.Children, part)
			}
		}
	}
	return root
}

var fileEnding = regexp.MustCompile(`\.[a-z]{3,4}$`)

// withoutEnding frees a puzzle from a file's extension, or from the full stop of its sentence.
func withoutEnding(value string) string {
	value = fileEnding.ReplaceAllString(value, "")
	if bare, ok := strings.CutSuffix(value, "."); ok && sideOf(len(bare)) > 0 {
		return bare
	}
	return value
}

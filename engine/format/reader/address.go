package reader

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/document"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

var (
	shorteners   = []string{"bit.ly", "tinyurl.com", "t.co", "goo.gl", "is.gd", "ow.ly", "t.ly", "rb.gy", "cutt.ly"}
	errEmptyLink = phrase.New("a short link holds no puzzle, and nothing is fetched; use the long one")
)

// takeAddress reads a line with links that hold puzzles in their query or their path.
func (p *parser) takeAddress(text string) bool {
	addresses := title.AddressesIn(text)
	if p.depth > deepestEmbedding || addresses == nil {
		return false
	}
	f, rest := document.Finder{Size: p.shape.Size(), ReadText: p.readEmbedded}, title.Tidy(title.WithoutAddresses(text))
	for _, address := range addresses {
		link, err := parseAddress(address)
		if err != nil {
			continue
		}
		before := len(f.Found)
		f.Search(p.partsOf(link))
		if len(f.Found) == before && rest == "" && slices.Contains(shorteners, link.Hostname()) {
			f.Found = append(f.Found, format.Result{Err: errEmptyLink})
		}
		if rest == "" && mayBeKeyOfPuzzle(link) {
			p.emptyLink = cmp.Or(p.emptyLink, p.number)
		}
	}
	if f.SawGrid {
		p.search = search{}
	}
	if len(f.Found) == 0 {
		return false
	}
	p.endBlock()
	name := p.heading.Take().Title()
	for _, o := range f.Found {
		o.Description = cmp.Or(o.Description, rest, name)
		p.emit(p.number, o.Record, o.Err)
	}
	return true
}

// mayBeKeyOfPuzzle reports whether a link leads below the front page of a site for puzzles.
func mayBeKeyOfPuzzle(link *url.URL) bool {
	host := strings.ToLower(link.Host)
	isPuzzleSite := strings.Contains(host, "sudoku") || strings.Contains(host, "puzzle")
	return isPuzzleSite && link.RequestURI()+link.Fragment != "/"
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
		for _, part := range strings.FieldsFunc(section, notation.OneOf("/?&;")) {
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
	if bare, ok := strings.CutSuffix(value, "."); ok && notation.SideOf(len(bare)) > 0 {
		return bare
	}
	return value
}

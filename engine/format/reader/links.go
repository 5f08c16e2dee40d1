package reader

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/code"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
	"tvsudoku/engine/format/tree"
)

var shorteners = []string{"bit.ly", "tinyurl.com", "t.co", "goo.gl", "is.gd", "ow.ly", "t.ly", "rb.gy", "cutt.ly"}

// lookAtAddresses finds links that hold puzzles in their query or their path.
func lookAtAddresses(s *session, l *line) claim {
	if !strings.Contains(l.text(), "/") || !slices.ContainsFunc(strings.Fields(l.text()), mayLeadToPuzzle) {
		return claim{}
	}
	addresses := title.AddressesIn(l.trimmedContent())
	if s.depth > deepestEmbedding || addresses == nil {
		return claim{}
	}
	beside := title.Tidy(title.WithoutAddresses(l.trimmedContent()))
	finder, mayNamePuzzle := newFinder(s, l.number), false
	for _, address := range addresses {
		link, err := parseAddress(address)
		if err != nil {
			continue
		}
		before := len(finder.Found)
		if found, ok := code.ParseLink(notation.Unescaped(link.String())); ok {
			finder.Found = append(finder.Found, withSolutionForFog(s, found))
			continue
		}
		finder.Search(partsOf(link, l.number))
		if len(finder.Found) == before && beside == "" && slices.Contains(shorteners, link.Hostname()) {
			finder.Found = append(finder.Found, format.Result{Err: notation.ErrShortLink})
		}
		mayNamePuzzle = mayNamePuzzle || beside == "" && mayBeKeyOfPuzzle(link)
	}
	switch {
	case len(finder.Found) > 0:
		return claimLines(1, func() {
			above := s.beginPuzzle()
			for _, found := range finder.Found {
				found.Description = cmp.Or(found.Description, beside, above)
				s.emit(l.number, found.Record, found.Err)
			}
		})
	case mayNamePuzzle && s.shortLink == 0:
		return claimLines(0, func() { s.shortLink = l.number })
	}
	return claim{}
}

// mayLeadToPuzzle is a quick test, which most addresses fail.
func mayLeadToPuzzle(word string) bool {
	const fewestCells = 16
	run := 0
	for _, char := range []byte(word) {
		run++
		if char > '9' && char != '_' && char|0x20 != 'x' || char == '/' {
			run = 0
		}
		if run == fewestCells {
			return true
		}
	}
	isShortener := func(host string) bool { return strings.Contains(word, host+"/") }
	if !strings.Contains(word, "/") {
		return false
	}
	return namesPuzzle(strings.ToLower(word)) || slices.ContainsFunc(shorteners, isShortener)
}

// mayBeKeyOfPuzzle reports whether a link may be a short one: to a puzzle site, but not to its front page.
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
func partsOf(link *url.URL, line int) *tree.Node {
	root := &tree.Node{Kind: tree.Object, Line: line}
	for _, section := range []string{link.EscapedPath(), link.RawQuery, link.EscapedFragment()} {
		for _, part := range strings.FieldsFunc(section, notation.OneOf("/?&;")) {
			name, value, isPair := strings.Cut(part, "=")
			if !isPair {
				name, value = "part", part
			}
			value, err := url.PathUnescape(value) // a plus is kept, since it marks a placed number
			if err == nil {
				part := &tree.Node{Name: name, Text: withoutEnding(value), Kind: tree.String, Line: line}
				root.Children = append(root.Children, part)
			}
		}
	}
	return root
}

var fileEnding = regexp.MustCompile(`\.[a-z]{3,4}$`)

// withoutEnding cuts a file's extension, or the full stop of a sentence, off a puzzle.
func withoutEnding(value string) string {
	value = fileEnding.ReplaceAllString(value, "")
	if bare, ok := strings.CutSuffix(value, "."); ok && notation.SideOf(len(bare)) > 0 {
		return bare
	}
	return value
}

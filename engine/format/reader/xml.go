package reader

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

// lookAtXML claims an XML document. Without an XML declaration, it leaves to the other readers what does not
// parse, and a single line without a puzzle.
func lookAtXML(s *session, isDeclared bool) claim {
	t := newXMLFeed(s)
	t.isDeclared = isDeclared
	err := t.readRoot()
	hasElements := false
	switch {
	case err != nil:
	case slices.Contains(pageTags, atom.Lookup([]byte(t.Root.Key()))):
		page := newFeed(s)
		page.declare(t.encoding)
		return claimPage(page)
	case strings.HasPrefix(t.Root.Name, "opensudoku"):
		return t.claim(func() { t.end(readOpenSudoku(t)) })
	default:
		err = t.readBatch()
		hasElements = t.Memory() > 0 && !t.rootHasText // a root with a text may be a <Title> above plain text
	}
	switch {
	case isDeclared:
	case err != nil && !hasElements, t.Done() && t.lines == 1 && len(t.searchRoot().Found) == 0:
		return claim{}
	}
	return t.claim(func() {
		if err == nil {
			err = t.readRest()
		}
		t.end(err)
	})
}

type xmlFeed struct {
	*treeFeed
	decoder     *xml.Decoder
	encoding    string   // as it is declared
	texts       [][]byte // by open element
	rootHasText bool
	isDeclared  bool
}

func newXMLFeed(s *session) *xmlFeed {
	t := &xmlFeed{treeFeed: newTreeFeed(s)}
	t.readToken = t.readElementToken
	t.decoder = xml.NewDecoder(t.feed)
	t.decoder.Strict = false // people edit the names by hand
	t.decoder.Entity = xml.HTMLEntity
	t.decoder.CharsetReader = func(name string, r io.Reader) (io.Reader, error) {
		t.encoding = name
		t.declare(name)
		return r, nil
	}
	return t
}

// end is given the error that has ended the document, if any.
func (t *xmlFeed) end(err error) {
	_, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case isSyntax || err == io.EOF:
		t.refuse(phrase.New("the XML is damaged or cut short"))
	case err != nil:
		t.refuse(err)
	default:
		t.session.in.putBack(t.rest)
	}
}

func (t *xmlFeed) readRoot() (err error) {
	for t.Root == nil && err == nil {
		err = t.readToken()
	}
	return err
}

func (t *xmlFeed) readElementToken() error {
	token, err := t.decoder.Token()
	last := len(t.texts) - 1
	switch token := token.(type) {
	case xml.StartElement:
		if !t.isDeclared && last == 1 && t.rootHasText && len(t.texts[last]) > 0 { // names in a chat
			return io.EOF
		}
		t.openElement(token)
	case xml.CharData:
		switch hasText := len(bytes.TrimSpace(token)) > 0; {
		case last < 0 && hasText: // before the root
			return io.EOF
		case last >= 0 && (hasText || len(t.texts[last]) > 0):
			t.texts[last] = append(t.texts[last], token...)
			t.rootHasText = t.rootHasText || last == 0
		}
	case xml.EndElement:
		n := t.Close(string(t.texts[last]))
		if len(n.Children) == 0 {
			n.Kind = tree.String
		}
		t.texts = t.texts[:last]
	}
	return err
}

func (t *xmlFeed) openElement(element xml.StartElement) {
	t.Open(element.Name.Local, tree.Object, t.line.number)
	t.texts = append(t.texts, nil)
	for _, a := range element.Attr {
		t.Open(a.Name.Local, tree.Attribute, t.line.number)
		t.Close(a.Value)
	}
}

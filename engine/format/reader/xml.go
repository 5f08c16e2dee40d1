package reader

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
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

// takeMarkup reads XML or HTML from the present line on.
func (p *parser) takeMarkup(text string) bool {
	if text[0] != '<' {
		return false
	}
	var tag atom.Atom
	name := firstTag.FindStringSubmatch(text)
	if name != nil {
		tag = atom.Lookup([]byte(strings.ToLower(name[1])))
	}
	isDeclared := strings.HasPrefix(text, "<?xml") || strings.HasPrefix(text, "<!DOCTYPE")
	isPage := htmlType.MatchString(text) || slices.Contains(pageTags, tag)
	if !isPage && (isDeclared || name != nil && !slices.Contains(textTags, tag) || strings.HasPrefix(text, "<!--")) {
		before := p.search.bytes
		taken := p.attempt(func() bool {
			d := p.newDocument()
			taken := d.readXML(isDeclared)
			isPage = d.Root != nil && slices.Contains(pageTags, atom.Lookup([]byte(d.Root.Key())))
			return taken
		})
		if taken {
			return true
		}
		p.search.bytes = before
	}
	if isPage {
		p.takeHTML()
	}
	return isPage
}

// readXML leaves a page of HTML alone, and what is not declared to be XML and does not parse.
func (d *treeFeed) readXML(isSure bool) (taken bool) {
	decoder := xml.NewDecoder(d.feed)
	decoder.Strict = false // people edit the names by hand
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	err := d.readRoot(decoder)
	switch {
	case err != nil:
	case slices.Contains(pageTags, atom.Lookup([]byte(d.Root.Key()))):
		return false
	case strings.HasPrefix(d.Root.Name, "opensudoku"):
		d.commit()
		d.endText()
		d.heading = nil
		err = d.takeOpenSudoku(decoder)
	default:
		err = d.readElements(decoder)
		// A root with a text of its own may be a <Title> above plain text.
		isSure = isSure || !d.Done() && d.Weight() > 0 && !d.rootHasText
	}
	_, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case err != nil && !isSure && d.trail != nil:
		return false
	case isSyntax || err == io.EOF:
		d.refuse(phrase.New("the XML is damaged or cut short"))
	case err != nil:
		d.refuse(err)
	default:
		isEmpty := d.Done() && !d.emitAll(d.Root)
		if isEmpty && !isSure && d.trail != nil && len(d.trail) == 1 {
			return false
		}
		d.commit()
		d.leave(d.rest)
	}
	return true
}

func (d *treeFeed) readRoot(decoder *xml.Decoder) error {
	for d.Root == nil {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			d.openElement(token)
		case xml.CharData:
			if strings.TrimSpace(string(token)) != "" {
				return io.EOF
			}
		}
	}
	return nil
}

func (d *treeFeed) readElements(decoder *xml.Decoder) error {
	texts := [][]byte{nil} // by open element
	for !d.Done() && !d.stopped {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		last := len(texts) - 1
		switch token := token.(type) {
		case xml.StartElement:
			d.openElement(token)
			texts = append(texts, nil)
		case xml.CharData:
			if len(texts[last]) > 0 || strings.TrimSpace(string(token)) != "" {
				texts[last] = append(texts[last], token...)
				d.rootHasText = d.rootHasText || last == 0
			}
		case xml.EndElement:
			n := d.Close(string(texts[last]))
			if len(n.Children) == 0 {
				n.Kind = tree.String
			}
			texts = texts[:last]
		}
		if err := d.grown(); err != nil {
			return err
		}
	}
	return nil
}

func (d *treeFeed) openElement(element xml.StartElement) {
	d.Open(&tree.Node{Name: element.Name.Local, Kind: tree.Object, Line: d.number})
	for _, a := range element.Attr {
		d.Open(&tree.Node{Name: a.Name.Local, Kind: tree.Attribute, Line: d.number})
		d.Close(a.Value)
	}
}

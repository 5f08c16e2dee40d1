package format

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

const (
	nestingLimit = 32
	elementLimit = 1 << 20 // bytes of one tag, or of the text between two

	openSudokuHead = xml.Header + "<opensudoku>\n  <name>tvsudoku</name>\n"
	openSudokuFoot = "</opensudoku>\n"
)

func openSudokuText(r Record) string {
	var text strings.Builder
	fmt.Fprintf(&text, `  <game data="%s"`, appendChars(nil, r.Game.Puzzle().Givens(), '0'))
	if r.Description != "" {
		text.WriteString(` note="`)
		_ = xml.EscapeText(&text, []byte(r.Description)) // a builder takes all
		text.WriteString(`"`)
	}
	return text.String() + "/>\n"
}

func startsXML(text string) bool {
	return strings.HasPrefix(text, "<?xml") || strings.HasPrefix(text, "<opensudoku")
}

// xmlInput passes lines on to the decoder, as UTF-8 and no further than it asks.
type xmlInput struct {
	*parser
	rest  string
	taken int // since the last token
}

func (in *xmlInput) load() {
	in.rest = strings.ReplaceAll(in.text(), "\u00a0", " ")
	if !in.unended {
		in.rest += "\n"
	}
	in.searched += len(in.rest)
}

func (in *xmlInput) ReadByte() (byte, error) {
	for in.rest == "" {
		if !in.Scan() {
			return 0, cmp.Or(in.Err(), io.EOF)
		}
		in.load()
	}
	in.taken++
	if in.taken > elementLimit || in.searched > searchLimit {
		return 0, phrase.New("an XML element is longer than %d KiB", elementLimit>>10)
	}
	next := in.rest[0]
	in.rest = in.rest[1:]
	return next, nil
}

// Read is never called: the decoder prefers ReadByte.
func (in *xmlInput) Read([]byte) (int, error) { return 0, errors.ErrUnsupported }

// takeXML reads an OpenSudoku document, from the present line to its last tag.
func (p *parser) takeXML() {
	in := &xmlInput{parser: p}
	in.load()
	decoder := xml.NewDecoder(in)
	decoder.Strict = false // people edit the names by hand
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var open []string
	name, count := "", 0
	for !p.stopped {
		token, err := decoder.Token()
		if _, malformed := errors.AsType[*xml.SyntaxError](err); malformed || err == io.EOF {
			err = phrase.New("the XML is damaged or cut short")
		}
		in.taken = 0
		if err != nil {
			p.fail(phrase.New("line %d: %w", p.number, err))
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
			switch {
			case open[0] != "opensudoku":
				p.fail(phrase.New("line %d: this XML is not OpenSudoku's", p.number))
			case len(open) > nestingLimit:
				p.fail(phrase.New("line %d: the XML is nested deeper than %d levels", p.number, nestingLimit))
			case token.Name.Local == "game":
				count++
				r, err := parseGame(attribute(token, "data"))
				r.Description = oneLine(cmp.Or(attribute(token, "note"), numbered(name, count)))
				p.emit(p.number, r, err)
			}
		case xml.CharData:
			if len(open) == 2 && open[1] == "name" && string(token) != "tvsudoku" {
				name = strings.TrimSpace(string(token))
			}
		case xml.EndElement:
			open = open[:len(open)-1]
			if len(open) == 0 {
				return
			}
		}
	}
}

func parseGame(data string) (Record, error) {
	if strings.HasPrefix(data, "version") {
		return Record{}, phrase.New("this is a backup of OpenSudoku's; only its version 1 can be read")
	}
	return recordOfWord(strings.Join(strings.Fields(data), ""), engine.Classic())
}

func numbered(name string, count int) string {
	if name == "" {
		return ""
	}
	return fmt.Sprint(name, " ", count)
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

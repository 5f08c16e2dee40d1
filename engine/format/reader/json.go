package reader

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/document"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// jsonStart tells JSON from a [Section] and from a row of a C array. Ipuz may stand in a call.
var jsonStart = regexp.MustCompile(`^(?:ipuz\s*\(\s*)?` +
	`(\{\s*("[^"]*("\s*:|"\s*$|\\"|$)|\}|$)` + // a key has its colon, unless the text ends before that
	`|\[\s*([\[{"\d]|null|-1|$))`)

// takeJSON reads a value from the present line to its end. Lists that turn out to be no
// JSON, or only a row, are left to the reader of plain text; with a key it is surely JSON.
func (p *parser) takeJSON(text string) bool {
	if !strings.ContainsAny(text[:1], "{[i") {
		return false
	}
	if !jsonStart.MatchString(notation.Plain(text[:min(len(text), 64)])) {
		return false
	}
	before := p.search.bytes
	taken := p.attempt(func() bool {
		d := p.newDocument()
		d.rest = d.rest[strings.IndexAny(d.rest, "{["):]
		return d.readJSON()
	})
	if !taken {
		p.search.bytes = before
	}
	return taken
}

func (d *treeFeed) readJSON() (taken bool) {
	decoder := json.NewDecoder(&withoutLastCommas{feed: d.feed})
	decoder.UseNumber()
	hasKeys := false
	for !d.Done() && !d.stopped {
		token, err := decoder.Token()
		if err == nil {
			d.TakeJSON(token, d.number)
			hasKeys = hasKeys || d.InMember()
			err = d.grown()
		}
		_, isSyntax := errors.AsType[*json.SyntaxError](err)
		isCut := err == io.EOF || err == io.ErrUnexpectedEOF
		switch {
		case err == nil:
			continue
		case (isSyntax || isCut) && !hasKeys && d.trail != nil:
			return false
		case isCut:
			err = phrase.New("the JSON is cut short")
		case isSyntax:
			err = phrase.New("this does not parse: %s", err.Error())
		}
		d.refuseJSON(err, isSyntax)
		return true
	}
	if d.stopped {
		return true
	}
	if document.IsOneRow(d.Root) && d.trail != nil && !hasKeys {
		return false
	}
	taken = d.emitAll(d.Root) || hasKeys || d.trail == nil
	if taken {
		d.commit()
		d.leave(strings.TrimLeft(d.rest, ",;) \t"))
	}
	return taken
}

// refuseJSON ends the reading, unless the file has an object a line, so that the next is not affected.
func (d *treeFeed) refuseJSON(err error, isSyntax bool) {
	line := d.number
	if isSyntax && len(d.trail) == 1 && !d.unended {
		d.Scan()
	}
	if isSyntax && len(d.trail) == 2 && strings.HasPrefix(strings.TrimSpace(d.text()), `{"`) && !d.continued {
		d.unread()
		d.emitFound(format.ResultOf(format.Record{Line: d.number}, err))
		return
	}
	d.number = line
	d.refuse(err)
}

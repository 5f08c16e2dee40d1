package reader

import (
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

// lookAtJSON finds a value from the present line on. With a key it is surely JSON. Lists that
// turn out to be no JSON, only a row, or without a puzzle are left to the readers of plain text.
func lookAtJSON(s *session, l *line) claim {
	text := l.trimmed()
	if !strings.ContainsAny(text[:1], "{[i") || !jsonStart.MatchString(notation.Plain(text[:min(len(text), 64)])) {
		return claim{}
	}
	t := newJSONFeed(s)
	err := t.readBatch()
	switch {
	case !t.hasKeys && (isJSONSyntax(err) || isCutShort(err)):
		return claim{}
	case !t.hasKeys && t.Done() && (document.IsOneRow(t.Root) || len(t.searchRoot().Found) == 0):
		return claim{}
	case isJSONSyntax(err) && t.lines <= 2 && startsObject(s.in.peek(1)):
		// The file has an object a line, so the others are not affected.
		return claimLines(1, func() { emitFound(s, format.Result{Err: jsonFault(err)}.At(l.number)) })
	}
	return t.claim(func() {
		if err == nil {
			err = t.readRest()
		}
		for err == nil && !s.out.stopped && strings.HasPrefix(t.restOfLine(), `{"`) { // without copying the line for each
			t.startNext()
			err = t.readBatch()
			if err == nil {
				err = t.readRest()
			}
		}
		if err != nil {
			t.refuse(jsonFault(err))
			return
		}
		s.in.putBack(t.restOfLine())
	})
}

func startsObject(l *line) bool {
	return l != nil && !l.continued && strings.HasPrefix(l.trimmed(), `{"`)
}

func isCutShort(err error) bool { return err == io.EOF || err == io.ErrUnexpectedEOF }

func isJSONSyntax(err error) bool {
	_, isSyntax := errors.AsType[jsonSyntaxError](err)
	return isSyntax
}

// jsonFault words the parser's errors for the player.
func jsonFault(err error) error {
	switch {
	case isCutShort(err):
		return phrase.New("the JSON is cut short")
	case isJSONSyntax(err):
		return phrase.New("this does not parse: %s", err.Error())
	}
	return err
}

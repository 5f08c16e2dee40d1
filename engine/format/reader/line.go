package reader

import (
	"bytes"
	"regexp"
	"strings"

	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
)

// lineLimit is the length in bytes past which a line is taken for a mistake.
const lineLimit = 64 << 10

// A line is one of the input's, or as much of it as lineLimit allows.
type line struct {
	raw       []byte
	decode    func(string) string
	number    int
	offset    int64 // of its end, with a byte for each line end
	unended   bool  // more of the line follows
	continued bool  // it does not start the line
	buffered  bool  // more input has arrived, so the next line is not waited for long

	rewritten bool // a reader has rewritten it for the others

	decoded, unwrapped, simplified string // the results of text, content and plain, once asked for
}

// clone returns a line that stays valid when the input moves on.
func (l *line) clone() *line {
	kept := *l
	kept.raw = bytes.Clone(l.raw)
	return &kept
}

func (l *line) setRaw(raw []byte) { l.raw, l.decoded, l.unwrapped, l.simplified = raw, "", "", "" }

func (l *line) text() string {
	if l.decoded == "" {
		l.decoded = l.textIn(l.decode)
	}
	return l.decoded
}

var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*[mK]`)

// textIn decodes the line, without colour codes and the marks that joined files have in their midst.
func (l *line) textIn(decode func(string) string) string {
	const endOfFile = "\x1a" // from DOS
	raw := l.raw
	if bytes.IndexByte(raw, '\x1b') >= 0 {
		raw = colourCode.ReplaceAll(raw, nil)
	}
	return strings.Trim(decode(string(raw)), "\ufeff"+endOfFile)
}

func (l *line) trimmed() string { return strings.TrimSpace(l.text()) }

// content returns the text without what mail, forums and programs put around it.
func (l *line) content() string {
	if l.unwrapped == "" {
		l.unwrapped = rows.WithoutAssignment(notation.Unquoted(l.text()))
	}
	return l.unwrapped
}

// plain returns the content with plain characters for cells and frames.
func (l *line) plain() string {
	if l.simplified == "" {
		l.simplified = notation.Plain(l.content())
	}
	return l.simplified
}

func (l *line) trimmedContent() string { return strings.TrimSpace(l.content()) }

// startsText reports whether it is the start of a line that is neither empty nor binary.
func (l *line) startsText() bool {
	return !l.continued && l.trimmed() != "" && !strings.ContainsRune(l.text(), 0)
}

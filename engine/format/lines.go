package format

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"tvsudoku/internal/text"
)

const (
	// lineLimit is the length in bytes past which a line is taken for a mistake.
	lineLimit = 64 << 10
	// writtenLimit is that of the lines that we write, and so must read.
	writtenLimit = 1 << 20
)

// lines splits a stream at LF, CRLF or CR. A byte order mark selects UTF-8 or
// UTF-16. A line past the limit comes in pieces.
type lines struct {
	*bufio.Scanner
	number    int
	unended   bool // this piece's line goes on
	continued bool // it does not start its line
	buffered  bool // more has arrived, so the next line is not waited for long
}

func newLines(r io.Reader) *lines {
	l := &lines{Scanner: bufio.NewScanner(text.WithoutMark(r))}
	l.Buffer(nil, lineLimit+len("\r\n"))
	l.Split(l.split)
	return l
}

func (l *lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	first, _, _ := bytes.Cut(data, []byte{'\n'})
	if end := bytes.IndexByte(first, '\r'); end >= 0 && end+1 < len(data) && data[end+1] != '\n' {
		advance, line = end+1, data[:end]
	} else {
		advance, line, err = bufio.ScanLines(data, atEOF)
	}
	if advance == 0 && len(data) <= lineLimit+1 {
		return 0, nil, err
	}
	l.buffered = advance < len(data)
	l.continued = l.unended
	l.unended = advance == 0
	if l.unended {
		// XML may be one long line, and is best cut behind a tag.
		advance = cmp.Or(bytes.LastIndexByte(data, '>')+1, charStart(data, lineLimit))
		line = data[:advance]
	}
	if !l.continued {
		l.number++
	}
	return advance, line, err
}

// charStart returns where the character at an index starts.
func charStart(data []byte, index int) int {
	for start := index; start > index-utf8.UTFMax; start-- {
		if utf8.RuneStart(data[start]) {
			return start
		}
	}
	return index
}

// join returns the present piece with the rest of its line, and false past a limit.
func (l *lines) join(limit int) (line string, whole bool) {
	joined := bytes.Clone(l.Bytes())
	for l.unended && len(joined) <= limit && l.Scan() {
		joined = append(joined, l.Bytes()...)
	}
	return textOf(joined), len(joined) <= limit
}

func (l *lines) text() string { return textOf(l.Bytes()) }

// textOf leaves out colour codes, and the marks that files which were joined have.
func textOf(line []byte) string {
	const endOfFile = "\x1a" // from DOS
	if bytes.IndexByte(line, '\x1b') >= 0 {
		line = colourCode.ReplaceAll(line, nil)
	}
	return strings.Trim(text.Decode(string(line)), "\ufeff"+endOfFile)
}

var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*[mK]`)

// dosFrames are code page 437's lines and corners, as we read them.
var dosFrames = text.Decode("\xc4\xc5\xc3\xb4\xda\xc2\xbf\xc0\xc1\xd9\xcd\xce\xcc\xb9\xc9\xcb\xbb\xc8\xca\xbc")

// plain undoes what word processors and web pages do to cells and frames.
func plain(text string) string {
	if !strings.ContainsFunc(text, func(char rune) bool { return char >= utf8.RuneSelf || char == '\f' }) {
		return text
	}
	isDOSRule := consistsOf(text, dosFrames+" ")
	return strings.Map(func(char rune) rune {
		switch {
		case char < utf8.RuneSelf && char != '\f':
			return char
		case unicode.IsSpace(char):
			return ' '
		case unicode.Is(unicode.Cf, char):
			return -1
		case strings.ContainsRune("│┃║╎╏┆┇┊┋¦Š³º", char): // the last three, from old code pages
			return '|'
		case char >= '─' && char <= '╿', strings.ContainsRune(dosFrames, char) && isDOSRule:
			return '='
		case char >= '０' && char <= '９':
			return char - '０' + '0'
		case strings.ContainsRune("·•∙□", char):
			return '.'
		case unicode.Is(unicode.Pd, char), char == '−':
			return '-'
		}
		return char
	}, strings.ReplaceAll(text, "…", "..."))
}

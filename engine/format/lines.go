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

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
}

func newLines(r io.Reader) *lines {
	l := &lines{Scanner: bufio.NewScanner(transform.NewReader(r, utf.BOMOverride(encoding.Nop.NewDecoder())))}
	l.Buffer(nil, lineLimit+len("\r\n"))
	l.Split(l.split)
	return l
}

func (l *lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	first, _, _ := bytes.Cut(data, []byte{'\n'})
	if end := bytes.IndexByte(first, '\r'); end >= 0 && end+1 < len(data) && data[end+1] != '\n' {
		advance, line = end+1, data[:end]
	} else if advance, line, err = bufio.ScanLines(data, atEOF); advance == 0 && len(data) <= lineLimit+1 {
		return 0, nil, err
	}
	if l.continued, l.unended = l.unended, advance == 0; l.unended {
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

// textOf takes a line that is not UTF-8 for Windows-1252.
func textOf(line []byte) string {
	if !utf8.Valid(line) {
		line, _ = charmap.Windows1252.NewDecoder().Bytes(line) // every byte has a character
	}
	const endOfFile = "\x1a" // from DOS
	if bytes.IndexByte(line, '\x1b') >= 0 {
		line = colourCode.ReplaceAll(line, nil)
	}
	return strings.Trim(string(line), "\ufeff"+endOfFile)
}

var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*[mK]`)

// plain undoes what word processors and web pages do to cells and frames.
func plain(text string) string {
	if !strings.ContainsFunc(text, func(char rune) bool { return char >= utf8.RuneSelf || char == '\f' }) {
		return text
	}
	const dosFrames = "ÄÅÃ´ÚÂ¿ÀÁÙÍÎÌ¹ÉË»ÈÊ¼" // as Windows-1252 reads them
	isDOSRule := consistsOf(text, dosFrames+" ")
	return strings.Map(func(char rune) rune {
		switch {
		case char < utf8.RuneSelf && char != '\f':
			return char
		case unicode.IsSpace(char):
			return ' '
		case unicode.Is(unicode.Cf, char):
			return -1
		case strings.ContainsRune("│┃║╎╏┆┇┊┋¦³º", char):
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

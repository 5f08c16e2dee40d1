package reader

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"tvsudoku/internal/text"
)

// lineLimit is the length in bytes past which a line is taken for a mistake.
const lineLimit = 64 << 10

// A piece is a line, or as much of it as the limit allows.
type piece struct {
	raw       []byte
	number    int
	unended   bool // its line goes on
	continued bool // it does not start its line
	buffered  bool // more has arrived, so the next line is not waited for long
}

// lines splits a stream at LF, CRLF or CR. A byte order mark selects UTF-8 or UTF-16.
type lines struct {
	piece   // the present one
	source  *gauged
	scanner *bufio.Scanner
	scanned piece   // the last one from the scanner
	putBack []piece // the next one last
	trail   []piece // those that an attempt has gone through
}

// A gauged reader tells a file, which fills each read, from a program that waits for an answer.
type gauged struct {
	io.Reader
	filled bool
}

func (g *gauged) Read(room []byte) (int, error) {
	n, err := g.Reader.Read(room)
	g.filled = n == len(room)
	return n, err
}

func newLines(r io.Reader) *lines {
	l := &lines{source: &gauged{Reader: r}}
	l.scanner = bufio.NewScanner(text.WithoutMark(l.source))
	l.scanner.Buffer(nil, lineLimit+len("\r\n"))
	l.scanner.Split(l.split)
	return l
}

func (l *lines) Bytes() []byte { return l.raw }

func (l *lines) Err() error { return l.scanner.Err() }

// Scan moves on to the next piece, and reports false at the end.
func (l *lines) Scan() bool {
	if last := len(l.putBack) - 1; last >= 0 {
		l.piece, l.putBack = l.putBack[last], l.putBack[:last]
	} else {
		more := l.scanner.Scan()
		if !more {
			return false
		}
		l.piece = l.scanned
	}
	if l.trail != nil {
		l.extendTrail()
	}
	return true
}

func (l *lines) extendTrail() {
	l.raw = bytes.Clone(l.raw)
	l.trail = append(l.trail, l.piece)
}

// attempt lets a reader go on from the present line. If it reports false, and has
// not committed itself, all is as before.
func (l *lines) attempt(read func() bool) bool {
	l.extendTrail()
	taken := read() || l.trail == nil
	for !taken && len(l.trail) > 1 {
		l.unread()
	}
	l.commit()
	return taken
}

func (l *lines) commit() { l.trail = nil }

// unread takes back the last Scan of an attempt.
func (l *lines) unread() {
	l.putBack = append(l.putBack, l.piece)
	l.trail = l.trail[:len(l.trail)-1]
	l.piece = l.trail[len(l.trail)-1]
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
	next := &l.scanned
	next.buffered = advance < len(data) || l.source.filled
	next.continued = next.unended
	next.unended = advance == 0
	if next.unended {
		// XML may be one long line, and is best cut behind a tag.
		advance = cmp.Or(bytes.LastIndexByte(data, '>')+1, charStart(data, lineLimit))
		line = data[:advance]
	}
	if !next.continued {
		next.number++
	}
	next.raw = line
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

// leave has the rest of the present line read as a line of its own.
func (l *lines) leave(rest string) {
	next := l.piece
	next.raw = []byte(strings.TrimSuffix(rest, "\n"))
	if strings.TrimSpace(rest) == "" {
		goesOn := l.unended && l.Scan()
		if !goesOn {
			return
		}
		next = l.piece
	}
	next.continued = false
	l.putBack = append(l.putBack, next)
}

package reader

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"tvsudoku/internal/text"
)

// An input splits a stream at LF, CRLF or CR.
type input struct {
	present *line   // valid until next is called
	ahead   []*line // those that have been peeked at
	decode  func(string) string
	search  *search

	source  *watchedReader
	scanner *bufio.Scanner
	scanned line // the scanner's last
}

// A watchedReader tells a file, which fills each read, from a program that waits for an answer.
type watchedReader struct {
	io.Reader
	filled bool
}

func (w *watchedReader) Read(room []byte) (int, error) {
	n, err := w.Reader.Read(room)
	w.filled = n == len(room)
	return n, err
}

func newInput(r io.Reader) *input {
	in := &input{present: &line{}, decode: text.Decode, search: &search{}, source: &watchedReader{Reader: r}}
	in.scanner = bufio.NewScanner(text.WithoutMark(in.source))
	in.scanner.Buffer(nil, lineLimit+len("\r\n"))
	in.scanner.Split(in.split)
	return in
}

func (in *input) err() error { return in.scanner.Err() }

// next moves on a line, and reports false at the end.
func (in *input) next() bool {
	if len(in.ahead) > 0 {
		in.skip(1)
		return true
	}
	more := in.scanner.Scan()
	if more {
		*in.present = in.scanned
	}
	return more
}

// peek returns the nth line after the present one, or nil past the end.
func (in *input) peek(n int) *line {
	if len(in.ahead) == 0 {
		in.present.raw = bytes.Clone(in.present.raw) // the scanner overwrites its buffer
	}
	if n > 1 && n <= len(in.ahead) {
		in.search.countPeek(in.ahead[n-1])
	}
	for len(in.ahead) < n && in.scanner.Scan() {
		in.ahead = append(in.ahead, in.scanned.clone())
	}
	if len(in.ahead) < n {
		return nil
	}
	return in.ahead[n-1]
}

// following yields the lines after the present one. With each comes the count of lines from the present one to it.
func (in *input) following(yield func(int, *line) bool) {
	for n := 1; in.peek(n) != nil; n++ {
		if !yield(n+1, in.ahead[n-1]) {
			return
		}
	}
}

// plainLines yields the plain text of the present line and those after it. It stops before a line that is too long.
func (in *input) plainLines(yield func(int, string) bool) {
	for n, l := 0, in.present; l != nil && !l.unended && yield(n, l.plain()); {
		n++
		l = in.peek(n)
	}
}

// rewrite replaces the texts of the lines from the present one on. They have been peeked at.
func (in *input) rewrite(texts []string) {
	for n, text := range texts {
		l := in.present
		if n > 0 {
			l = in.ahead[n-1]
		}
		l.setRaw([]byte(text))
		l.rewritten = true
	}
}

// skip moves on by lines that have been peeked at.
func (in *input) skip(n int) {
	if n > 0 {
		in.present, in.ahead = in.ahead[n-1], in.ahead[n:]
	}
}

// join makes one line of the pieces of a long one, which must have been peeked at.
func (in *input) join(pieces int) {
	joined := in.present.raw
	for _, piece := range in.ahead[:pieces-1] {
		joined = append(joined, piece.raw...)
	}
	in.skip(pieces - 1)
	in.present.setRaw(joined)
	in.present.unended, in.present.continued = false, false
}

// putBack makes the rest of the present line, behind a document's end, the next line.
func (in *input) putBack(rest string) {
	switch {
	case strings.TrimSpace(rest) != "":
		own := *in.present
		own.setRaw([]byte(strings.TrimSuffix(rest, "\n")))
		own.continued = false
		in.ahead = slices.Insert(in.ahead, 0, &own)
	case in.present.unended && in.peek(1) != nil:
		in.ahead[0].continued = false
	}
}

func (in *input) split(data []byte, atEOF bool) (advance int, raw []byte, err error) {
	first, _, _ := bytes.Cut(data, []byte{'\n'})
	if end := bytes.IndexByte(first, '\r'); end >= 0 && end+1 < len(data) && data[end+1] != '\n' {
		advance, raw = end+1, data[:end]
	} else {
		advance, raw, err = bufio.ScanLines(data, atEOF)
	}
	if advance == 0 && len(data) <= lineLimit+1 {
		return 0, nil, err
	}
	next := &in.scanned
	next.buffered = advance < len(data) || in.source.filled
	next.continued = next.unended
	next.unended = advance == 0
	if next.unended {
		// XML may be one long line, and is best cut after a tag.
		advance = cmp.Or(bytes.LastIndexByte(data, '>')+1, charStart(data, lineLimit))
		raw = data[:advance]
	}
	if !next.continued {
		next.number++
	}
	next.raw, next.decode = raw, in.decode
	next.offset += int64(len(raw)) + 1
	return advance, raw, err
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

package format

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// lineLimit is the length in bytes past which input is taken for a mistake.
const lineLimit = 64 << 10

// newLineScanner splits a stream at LF, CRLF or CR. A byte order mark selects
// UTF-8 or UTF-16.
func newLineScanner(r io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	scanner.Buffer(nil, lineLimit)
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		line, _, _ := bytes.Cut(data, []byte{'\n'})
		end := bytes.IndexByte(line, '\r')
		if end < 0 || end+1 == len(data) || data[end+1] == '\n' {
			return bufio.ScanLines(data, atEOF)
		}
		return end + 1, data[:end], nil
	})
	return scanner
}

// decode takes a line that is not UTF-8 for Windows-1252.
func decode(line []byte) string {
	if !utf8.Valid(line) {
		line, _ = charmap.Windows1252.NewDecoder().Bytes(line) // every byte has a character
	}
	return string(line)
}

package text

import (
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode converts a plain file's bytes to a string. Bytes that are no Unicode are read as Windows-1252.
func Decode(raw string) string { return DecodeAs(raw, charmap.Windows1252) }

// DecodeAs reads UTF-8, UTF-16 behind its byte order mark, or else the named encoding.
// It does not guess from a sample, so a file can be decoded line by line.
func DecodeAs(raw string, named encoding.Encoding) string {
	if utf8.ValidString(raw) {
		return strings.TrimPrefix(raw, "\ufeff")
	}
	decoded, _, _ := transform.String(unicode.BOMOverride(named.NewDecoder()), raw) // it replaces a bad byte
	return decoded
}

// DecodeListLine decodes a line of a sudoku-list, which mixes lines in UTF-8 with VDR's in ISO-8859-15.
// The bytes 0x80 to 0x9f, which ISO-8859-15 leaves unused, are Windows' quotes and dashes.
func DecodeListLine(raw string) string {
	if utf8.ValidString(raw) {
		return Decode(raw)
	}
	var line strings.Builder
	for _, b := range []byte(raw) {
		if b >= 0x80 && b <= 0x9f {
			line.WriteRune(charmap.Windows1252.DecodeByte(b))
		} else {
			line.WriteRune(charmap.ISO8859_15.DecodeByte(b))
		}
	}
	return line.String()
}

// EncodeListLine returns the bytes for a line that replaces an old one. They stay in ISO-8859-15, which a VDR
// that shares the list may need, unless that cannot hold the line.
func EncodeListLine(line, old string) string {
	if utf8.ValidString(old) {
		return line
	}
	oldBytes := map[rune]byte{}
	for i, char := range []rune(DecodeListLine(old)) {
		oldBytes[char] = old[i]
	}
	var raw []byte
	for _, char := range line {
		b, known := oldBytes[char]
		if !known {
			b, _ = charmap.ISO8859_15.EncodeRune(char)
		}
		raw = append(raw, b)
	}
	if DecodeListLine(string(raw)) != line {
		return line
	}
	return string(raw)
}

// WithoutMark is for a stream whose lines are decoded one by one. It makes UTF-16
// into UTF-8, drops the byte order mark, and leaves all else as it is.
func WithoutMark(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

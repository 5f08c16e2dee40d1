package text

import (
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// Decode makes bytes into text: UTF-8, or UTF-16 behind its byte order mark. What is
// neither is read as VDR wrote it, in ISO-8859-15, with the quotes and dashes that
// Windows has where that has none. Give it a line at a time: old lists mix the two.
func Decode(raw string) string {
	if utf8.ValidString(raw) {
		return strings.TrimPrefix(raw, "\ufeff")
	}
	decoded, _, _ := transform.String(unicode.BOMOverride(legacy()), raw) // every byte has a character
	return decoded
}

// WithoutMark is for a stream whose lines go to Decode one by one. It makes UTF-16
// into UTF-8, drops the byte order mark, and leaves all else as it is.
func WithoutMark(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

func legacy() transform.Transformer {
	return transform.Chain(charmap.Windows1252.NewDecoder(), runes.Map(func(char rune) rune {
		if char >= 0xa0 && char <= 0xff {
			return charmap.ISO8859_15.DecodeByte(byte(char))
		}
		return char
	}))
}

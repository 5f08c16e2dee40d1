package term

import (
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
)

// utf8Input reads UTF-8 and skips invalid bytes. It also suits the C locale, whose
// terminal most likely sends UTF-8 all the same.
type utf8Input struct{ encoding.Encoding }

func (utf8Input) NewDecoder() *encoding.Decoder {
	invalid := runes.Predicate(func(r rune) bool { return r == utf8.RuneError })
	return &encoding.Decoder{Transformer: runes.Remove(invalid)}
}

// registerCharsets replaces tcell's own decoders, which lose keys after a byte
// that they cannot read.
func registerCharsets() {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	for names, charset := range map[string]encoding.Encoding{
		"utf-8 utf8":                       utf8Input{unicode.UTF8},
		"us-ascii":                         utf8Input{tcell.GetEncoding("ascii")},
		"iso-8859-1 iso8859-1 iso88591":    charmap.ISO8859_1,
		"iso-8859-15 iso8859-15 iso885915": charmap.ISO8859_15,
	} {
		for name := range strings.FieldsSeq(names) {
			tcell.RegisterEncoding(name, charset)
		}
	}
}

func isUTF8(charset string) bool {
	return strings.EqualFold(strings.ReplaceAll(charset, "-", ""), "utf8")
}

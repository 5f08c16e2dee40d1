// Package sudokumaker reads the puzzles of sudokumaker.app. The JavaScript of their custom constraints is never run.
package sudokumaker

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io"
	"regexp"
	"strings"

	"tvsudoku/engine/format/lzstring"
	"tvsudoku/engine/format/notation"
)

// documentStart is what lz-string makes of the first key, and so tells a document without its address.
const documentStart = "N4IgZg9gTgtghgFwGoFMoGcCWEB2"

var (
	// A plus may have become a space, or have been escaped.
	link = regexp.MustCompile(`(?i:sudokumaker\.app)/?\S*?[?&;]puzzle=([\w+$% -]*)|(` + documentStart + `[\w+$% -]*)`)
	// inBase64 turns lz-string's alphabet for addresses into its usual one.
	inBase64 = strings.NewReplacer("-", "/", " ", "+", "%20", "+", "%2B", "+", "%2b", "+", "%252B", "+")
)

// IsLink reports whether a line has a link that holds a puzzle, or its packed document.
func IsLink(line string) bool {
	return (strings.Contains(line, "puzzle=") || strings.Contains(line, documentStart)) && link.MatchString(line)
}

// Unpack returns the JSON of such a line.
func Unpack(line string) ([]byte, error) {
	match := link.FindStringSubmatch(line)
	if match == nil {
		return nil, notation.ErrBrokenLink
	}
	packed := cmp.Or(match[1], match[2])
	if deflated, ok := strings.CutPrefix(packed, "D"); ok {
		return inflate(deflated)
	}
	text, err := lzstring.Decode(inBase64.Replace(packed), notation.TextLimit)
	switch {
	case errors.Is(err, lzstring.ErrTooLong):
		return nil, notation.ErrLinkTooLong
	case err != nil || !strings.HasPrefix(text, "{"):
		return nil, notation.ErrBrokenLink
	}
	return []byte(text), nil
}

// inflate unpacks the newer form of a link: DEFLATE in base64 for addresses.
func inflate(text string) ([]byte, error) {
	word, _, _ := strings.Cut(text, " ")
	deflated, err := base64.RawURLEncoding.DecodeString(word)
	if err != nil {
		return nil, notation.ErrBrokenLink
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(deflated)), notation.TextLimit+1))
	switch {
	case err != nil:
		return nil, notation.ErrBrokenLink
	case len(data) > notation.TextLimit:
		return nil, notation.ErrLinkTooLong
	}
	return data, nil
}

package tomledit

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"tvsudoku/internal/phrase"

	"github.com/BurntSushi/toml"
)

// attemptLimit bounds the search for the end of one value.
const attemptLimit = 200

// A Value is what follows an equals sign, as text: "36", "true" and the
// content of a string alike. A list's items are joined by commas.
type Value string

// valueAt finds where a value ends by asking the decoder about every place
// where it could: before each # and at each line's end.
func (d *Document) valueAt(from place) (Value, place, error) {
	first := d.file.Line(from.line)[from.column:]
	multiline := strings.HasPrefix(first, "[") || strings.HasPrefix(first, "{") ||
		strings.HasPrefix(first, `"""`) || strings.HasPrefix(first, "'''")

	above, attempts := "", 0
	for at := from; at.line < d.file.Len() && attempts < attemptLimit; at = (place{at.line + 1, 0}) {
		text := d.file.Line(at.line)[at.column:]
		for end := 0; end <= len(text) && attempts < attemptLimit; end++ {
			if end < len(text) && text[end] != '#' {
				continue
			}
			attempts++
			head := strings.TrimRightFunc(text[:end], unicode.IsSpace)
			if value, ok := decode(above + head); ok {
				return value, place{at.line, at.column + len(head)}, nil
			}
		}
		if !multiline {
			break
		}
		above += text + "\n"
	}

	words, _, _ := strings.Cut(first, "#")
	words = cmp.Or(words, bareColour.FindString(first))
	words = strings.TrimRightFunc(words, unicode.IsSpace)
	value, err := decodeLoosely(words)
	return value, place{from.line, from.column + len(words)}, err
}

// bareColour would be a comment, if the key did not lack its value.
var bareColour = regexp.MustCompile(`^#([[:xdigit:]]{3}){1,2}\b`)

func decode(text string) (Value, bool) {
	var table map[string]any // the decoder's own form for a value of unknown type
	if _, err := toml.Decode("v = "+text, &table); err != nil {
		return "", false
	}
	items, isList := table["v"].([]any)
	if !isList {
		return Value(fmt.Sprint(table["v"])), true
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return Value(strings.Join(texts, ", ")), true
}

// windowsPath has backslashes that are not meant as escapes.
var windowsPath = regexp.MustCompile(`^"[^"]*\\[^"]+"$`)

// decodeLoosely reads what the decoder refused: such a path, and words without quotes, or in a word
// processor's quotes, alone or in brackets.
func decodeLoosely(words string) (Value, error) {
	if strings.HasPrefix(words, "[") && strings.HasSuffix(words, "]") {
		words = words[1 : len(words)-1]
	}
	switch {
	case words == "":
		return "", phrase.New("has no value")
	case windowsPath.MatchString(words):
		return Value(strings.Trim(words, `"`)), nil
	case strings.ContainsAny(words[:1], `"'`):
		return "", phrase.New("has a quote that is not closed, or text behind it")
	case strings.ContainsAny(words, "[]{}"):
		return "", phrase.New("has a bracket that is not closed")
	case strings.Contains(words, "="):
		return "", phrase.New("has a second equals sign")
	}
	return Value(strings.Trim(words, "“”„‘’«» ")), nil
}

// Quote spells a text as a TOML string.
func Quote(text string) string {
	data, _ := toml.Marshal(map[string]string{"v": text}) // any string can be written
	return strings.TrimSpace(strings.TrimPrefix(string(data), "v = "))
}

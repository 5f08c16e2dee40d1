package sudokupad

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// shortKeys are those of SudokuPad's minified JSON.
var shortKeys = map[string]string{
	"a": "arrows", "c": "color", "c1": "borderColor", "c2": "backgroundColor", "ca": "cages", "ce": "cells",
	"cs": "cellSize", "ct": "center", "d": "duration", "d2": "d", "fs": "fontSize", "h": "height", "hl": "headLength",
	"l": "lines", "o": "overlays", "r": "rounded", "re": "regions", "t": "title", "te": "text", "th": "thickness",
	"u": "underlays", "v": "value", "vd": "videos", "w": "width", "wp": "wayPoints",
}

var (
	shortValues   = map[string]string{"t": "true", "f": "false", "#0": `"#000000"`, "#F": `"#FFFFFF"`}
	minifiedToken = regexp.MustCompile(`(?s)'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[{}\[\]:,]|[^{}\[\]:,'"]+`)
	ownQuotes     = strings.NewReplacer(`\\`, `\\`, `\'`, `'`)
)

// Unminified returns strict JSON. The minified kind has single quotes or none, t and f
// for true and false, and nothing at all for an empty object in a list.
func Unminified(text string) []byte {
	if json.Valid([]byte(text)) {
		return []byte(text)
	}
	var strict []byte
	tokens := slices.Concat([]string{""}, minifiedToken.FindAllString(text, -1), []string{""})
	for i := 1; i < len(tokens)-1; i++ {
		before, token, after := tokens[i-1], tokens[i], tokens[i+1]
		if token == "," && (before == "[" || before == ",") || token == "]" && before == "," {
			strict = append(strict, "{}"...)
		}
		switch {
		case token[0] == '\'':
			token = `"` + ownQuotes.Replace(token[1:len(token)-1]) + `"`
		case token[0] == '"', strings.Contains("{}[]:,", token):
		case after == ":":
			token = strconv.Quote(cmp.Or(shortKeys[token], token))
		case shortValues[token] != "":
			token = shortValues[token]
		case !json.Valid([]byte(token)): // a colour without its #
			token = strconv.Quote(token)
		}
		strict = append(strict, token...)
	}
	return strict
}

// appendMinified appends a value as minified JSON. Strings keep their double quotes, so SudokuPad does not expand them.
func appendMinified(text []byte, value any) []byte {
	switch value := value.(type) {
	case object:
		text = append(text, '{')
		for i, key := range slices.Sorted(maps.Keys(value)) {
			text = append(appendComma(text, i), cmp.Or(shortKeyOf[key], key)+":"...)
			text = appendMinified(text, value[key])
		}
		return append(text, '}')
	case []any:
		text = append(text, '[')
		for i, element := range value {
			text = appendComma(text, i)
			if own, isObject := element.(object); !isObject || len(own) > 0 {
				text = appendMinified(text, element)
			}
		}
		return append(text, ']')
	case string:
		if looksLikeColour(value) {
			value += " " // or SudokuPad would put a # before it
		}
		var quoted bytes.Buffer
		encoder := json.NewEncoder(&quoted)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(value) // a string cannot fail
		literal := quoteEscapes.Replace(strings.TrimSpace(quoted.String()))
		return append(text, cmp.Or(shortValueOf[literal], literal)...)
	}
	literal := fmt.Sprint(value)
	return append(text, cmp.Or(shortValueOf[literal], literal)...)
}

func appendComma(text []byte, index int) []byte {
	if index == 0 {
		return text
	}
	return append(text, ',')
}

var (
	shortKeyOf, shortValueOf = inverse(shortKeys), inverse(shortValues)
	looksLikeColour          = regexp.MustCompile(`^[0-9a-fA-F]{6}$`).MatchString
	quoteEscapes             = strings.NewReplacer(`\\`, `\\`, `\"`, `\u0022`)
)

func inverse(values map[string]string) map[string]string {
	keys := map[string]string{}
	for key, value := range values {
		keys[value] = key
	}
	return keys
}

// minified returns a value of any type as SudokuPad shortens it.
func minified(value any) string {
	var plain any
	strict, _ := json.Marshal(value) // our types cannot fail
	_ = json.Unmarshal(strict, &plain)
	return string(appendMinified(nil, plain))
}

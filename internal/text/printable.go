// Package text holds what every part that reads or shows people's text needs.
package text

import (
	"strings"
	"unicode"
)

// nonJoiner is invisible, and keeps two letters of a Persian word apart.
const nonJoiner = '\u200c'

// PrintableChar replaces a control character by a space, and returns -1 for an invisible one.
func PrintableChar(char rune) rune {
	switch {
	case unicode.IsGraphic(char):
		return char
	case unicode.Is(unicode.Cf, char):
		return -1 // invisible, and some reverse the text
	}
	return ' '
}

// Printable returns a text as one line that cannot steer a terminal.
func Printable(text string) string {
	var previous rune
	return strings.Map(func(char rune) rune {
		spells := char == nonJoiner && unicode.Is(unicode.Arabic, previous)
		previous = char
		if spells {
			return char
		}
		return PrintableChar(char)
	}, text)
}

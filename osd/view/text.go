package view

import (
	"sort"
	"strings"

	"tvsudoku/internal/text"
)

// textLimit is more than any panel holds. It bounds the work on a hostile file.
const textLimit = 1000

// Wrap breaks a text into printable lines of at most a width, between words
// where it can.
func Wrap(words string, width int, measure func(string) int) (lines []string) {
	rest := []rune(strings.TrimSpace(text.Printable(words[:min(len(words), textLimit)])))
	for len(rest) > 0 {
		end := max(1, fitting(rest, "", width, measure))
		for space := end; space > 0 && end < len(rest); space-- {
			if rest[space] == ' ' {
				end = space
				break
			}
		}
		lines = append(lines, string(rest[:end]))
		rest = []rune(strings.TrimLeft(string(rest[end:]), " "))
	}
	return lines
}

// Shorten returns a text as one printable line of at most a width, ending in
// "…" if it had to be cut.
func Shorten(words string, width int, measure func(string) int) string {
	words = text.Printable(words[:min(len(words), textLimit)])
	if measure(words) <= width {
		return words
	}
	chars := []rune(words)
	return string(chars[:fitting(chars, "…", width, measure)]) + "…"
}

// fitting returns how many characters fit before a suffix.
func fitting(chars []rune, suffix string, width int, measure func(string) int) int {
	if measure(string(chars)+suffix) <= width {
		return len(chars)
	}
	return sort.Search(len(chars), func(n int) bool { return measure(string(chars[:n+1])+suffix) > width })
}

// Window returns the part of the text to show so that the caret is in sight:
// what stands before the caret, the character at it, and what follows.
func (f Field) Window(width int, measure func(string) int) (before, at, after string) {
	chars := append(append([]rune{}, f.Text...), ' ')
	for i, char := range chars {
		chars[i] = max(' ', text.PrintableChar(char))
	}
	from := sort.Search(f.Caret, func(i int) bool { return measure(string(chars[i:f.Caret+1])) <= width })
	to := max(f.Caret+1, from+fitting(chars[from:], "", width, measure))
	return string(chars[from:f.Caret]), string(chars[f.Caret]), string(chars[f.Caret+1 : to])
}

package format

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"tvsudoku/internal/text"
)

// markup is what mail and forums put around lines.
var markup = regexp.MustCompile(`^(\s*>)+|(?i)\[/?(code|pre|b|quote)\]|</?(pre|code|p|br|tt)\s*/?>|\x60`)

func unquoted(line string) string {
	hasTag := strings.Contains(line, "[") || strings.Contains(line, "<")
	switch {
	case hasTag || strings.Contains(line, "`"):
		return markup.ReplaceAllString(line, "")
	case strings.HasPrefix(strings.TrimLeft(line, " \t"), ">"):
		quotes := len(line) - len(strings.TrimLeft(line, "> \t"))
		return line[strings.LastIndex(line[:quotes], ">")+1:]
	}
	return line
}

// dosFrames are code page 437's lines and corners, as we read them.
var dosFrames = text.Decode("\xc4\xc5\xc3\xb4\xda\xc2\xbf\xc0\xc1\xd9\xcd\xce\xcc\xb9\xc9\xcb\xbb\xc8\xca\xbc")

// plain undoes what word processors and web pages do to cells and frames.
func plain(text string) string {
	if !strings.ContainsFunc(text, func(char rune) bool { return char >= utf8.RuneSelf || char == '\f' }) {
		return text
	}
	isDOSRule := consistsOf(text, dosFrames+" ")
	return strings.Map(func(char rune) rune {
		switch {
		case char < utf8.RuneSelf && char != '\f':
			return char
		case unicode.IsSpace(char):
			return ' '
		case unicode.Is(unicode.Cf, char):
			return -1
		case strings.ContainsRune("│┃║╎╏┆┇┊┋¦Š³º", char): // the last three, from old code pages
			return '|'
		case char >= '─' && char <= '╿', strings.ContainsRune(dosFrames, char) && isDOSRule:
			return '='
		case char >= '０' && char <= '９', char == '．', char == '＿':
			return char - '０' + '0'
		case strings.ContainsRune("·•∙□", char):
			return '.'
		case unicode.Is(unicode.Pd, char), char == '−':
			return '-'
		}
		return char
	}, strings.ReplaceAll(text, "…", "..."))
}

var (
	noValue   = regexp.MustCompile(`\b(null|None|nil|NaN|nan)\b|''|""`)
	decimals  = regexp.MustCompile(`^[\s,;]*(\d\.0+([\s,;]+|$))+$`)
	minusOnes = regexp.MustCompile(`^\s*((-1|[1-9])([\s,;|]+|$)){9}$`)
	// assignment is the start of a program's line that names a list of numbers.
	assignment = regexp.MustCompile(`^[\w\s.:\[\]]+=\s*(?:[\w.]+\()?` +
		`(\[+\s*(?:\d|null|None|["'][\d.]["']).*\])[,;)\s]*$`)
	fraction = regexp.MustCompile(`\.0+`)
)

// withoutAssignment returns the list that a program's line gives a name, or else the line.
func withoutAssignment(line string) string {
	if !strings.Contains(line, "[") || !strings.Contains(line, "=") {
		return line
	}
	return assignment.ReplaceAllString(line, "$1")
}

// isListLiteral reports whether a line is a row as a program spells it, whose empty cells may be words.
func isListLiteral(text string) bool {
	return strings.HasPrefix(text, "[") && strings.Count(text, ",") >= strings.Count(text, " ")
}

// withoutLiterals makes plain cells of those in a program's list, and of a spreadsheet's 3.0.
func withoutLiterals(text string) string {
	switch {
	case strings.Contains(text, "[") && strings.Contains(text, ","):
		return strings.ReplaceAll(noValue.ReplaceAllString(text, "0"), "'", "")
	case strings.Contains(text, "-1") && minusOnes.MatchString(text):
		return strings.ReplaceAll(text, "-1", "0")
	case strings.Contains(text, ".0") && decimals.MatchString(text):
		return fraction.ReplaceAllString(text, "")
	}
	return text
}

package notation

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"tvsudoku/internal/text"
)

// markup is what mail and forums put around lines.
var markup = regexp.MustCompile(`^(\s*>)+|(?i)\[/?(code|pre|b|quote)\]|</?(pre|code|p|br|tt)\s*/?>|\x60`)

// Unquoted returns a line without a mail's quote marks and a forum's tags.
func Unquoted(line string) string {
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

// dosFrames are code page 437's lines and corners, as they come out when read as Windows-1252.
var dosFrames = text.Decode("\xc4\xc5\xc3\xb4\xda\xc2\xbf\xc0\xc1\xd9\xcd\xce\xcc\xb9\xc9\xcb\xbb\xc8\xca\xbc")

// Plain undoes what word processors and web pages do to cells and frames.
func Plain(text string) string {
	if !strings.ContainsFunc(text, func(char rune) bool { return char >= utf8.RuneSelf || char == '\f' }) {
		return text
	}
	isDOSRule := ConsistsOf(text, dosFrames+" ")
	return strings.Map(func(char rune) rune {
		switch {
		case char < utf8.RuneSelf && char != '\f':
			return char
		case unicode.IsSpace(char):
			return ' '
		case unicode.Is(unicode.Cf, char):
			return -1
		case strings.ContainsRune("│┃║╎╏┆┇┊┋¦³º", char): // the last two are code page 437's bars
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

// OneLine makes a user's text safe to write: it can neither break its line nor
// steer a terminal.
func OneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text))
}

// Unescaped decodes a link's percent signs. It returns a text with a stray one as it is.
func Unescaped(link string) string {
	if plain, err := url.PathUnescape(link); err == nil {
		return plain
	}
	return link
}

package fpuzzles

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"tvsudoku/engine/format/lzstring"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudokupad"
)

// Address is what stands before a packed document in a link.
const Address = "https://f-puzzles.com/?load="

var (
	// A packed JSON object starts with N4, and one of f-puzzles' own with N4Ig.
	packed = regexp.MustCompile(
		`(?:[?&]load=|fpuz(?:zles)?|(?:^|[\s"'<(]))(N4[A-Za-z0-9][A-Za-z0-9+/%]{30}[A-Za-z0-9+/%= ]*)`)
	site = regexp.MustCompile(
		`(?i)(f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com)(?:/sudoku)?/(\??[\w=-]+)`)
	drawn   = regexp.MustCompile(`(?:[/=]|^)(?:scl|ctc)(N4[A-Za-z0-9+/%= ]*)`)
	classic = regexp.MustCompile(`(?:\.app/|\.com/(?:sudoku/)?|puzzleid=)scf([0-9A-Za-x]{14}[^\s?"<>]*)`)
	cut     = regexp.MustCompile(`^(\?load=|(\?puzzleid=)?fpuz)`)
)

// IsLink reports whether a line has a link to a puzzle, or a packed document.
func IsLink(line string) bool {
	mayBe := strings.Contains(line, "N4") || strings.Contains(line, ".com/") || strings.Contains(line, ".app/")
	return mayBe && (packed.MatchString(line) || site.MatchString(line) || drawn.MatchString(line))
}

// Unpack returns the document of a line for which IsLink holds.
func Unpack(line string) (Document, error) {
	if match := drawn.FindStringSubmatch(line); match != nil {
		return unpack(match[1], parsePad)
	}
	if match := packed.FindStringSubmatch(line); match != nil {
		return unpack(match[1], parseDocument)
	}
	if match := classic.FindStringSubmatch(line); match != nil {
		if document, ok := sudokupad.UnpackClassic(notation.Unescaped(match[1])); ok {
			return document, nil
		}
		return nil, notation.ErrBrokenLink
	}
	if cut.MatchString(site.FindStringSubmatch(line)[2]) {
		return nil, notation.ErrBrokenLink
	}
	return nil, notation.ErrShortLink
}

// A parser reports whether a text is a document of its kind.
type parser func(text string) (_ Document, ok bool)

func unpack(packed string, parse parser) (Document, error) {
	packed = strings.ReplaceAll(notation.Unescaped(packed), " ", "+")
	text, err := lzstring.Decode(packed, notation.TextLimit)
	if errors.Is(err, lzstring.ErrTooLong) {
		return nil, notation.ErrLinkTooLong
	}
	if document, ok := parse(text); ok {
		return document, nil
	}
	return withSlashDoubled(packed, parse, notation.TextLimit-len(text))
}

// withSlashDoubled repairs a link in which a server has turned // into /, by doubling one slash after another.
// It gives up when it has parsed as many characters as are left.
func withSlashDoubled(packed string, parse parser, left int) (Document, error) {
	const mostTries = 100
	for at, tries := 0, 0; at < len(packed) && tries < mostTries && left > 0; at++ {
		if packed[at] != '/' {
			continue
		}
		text, _ := lzstring.Decode(packed[:at]+"/"+packed[at:], left) // an empty text is no document
		if document, ok := parse(text); ok {
			return document, nil
		}
		tries++
		left -= len(text)
	}
	return nil, notation.ErrBrokenLink
}

func parseDocument(text string) (document Document, ok bool) {
	err := json.Unmarshal([]byte(text), &document)
	return document, err == nil && document.isPuzzle()
}

func parsePad(text string) (document Document, ok bool) {
	err := json.Unmarshal(sudokupad.Unminified(text), &document)
	return document, err == nil && document.isPad()
}

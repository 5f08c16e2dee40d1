package fpuzzles

import (
	"encoding/json"
	"errors"
	"net/url"
	"regexp"
	"strings"

	"tvsudoku/engine/internal/lzstring"
	"tvsudoku/engine/phrase"
)

// Address is what stands before a packed document in a link.
const Address = "https://f-puzzles.com/?load="

// Limit is the most that a document may have, in characters.
const Limit = 1 << 20

// Pack returns a document as a link holds it.
func Pack(document string) string { return lzstring.Encode(document) }

var (
	// A packed JSON object starts with N4, and one of f-puzzles' own with N4Ig.
	packed = regexp.MustCompile(`(?:[?&]load=|fpuz(?:zles)?|(?:^|[\s"'<(]))(N4[A-Za-z0-9][A-Za-z0-9+/%]{30}[A-Za-z0-9+/%= ]*)`)
	site   = regexp.MustCompile(`(?i)(f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com)(?:/sudoku)?/(\??[\w=-]+)`)
	drawn  = regexp.MustCompile(`^(\?puzzleid=)?(scl|ctc|scf).{20}`)
	cut    = regexp.MustCompile(`^(\?load=|(\?puzzleid=)?fpuz)`)
)

var errBroken = phrase.New("the link is cut short or damaged")

// IsLink reports whether a line has a link to a puzzle, or a packed document.
func IsLink(line string) bool {
	mayBe := strings.Contains(line, "N4") || strings.Contains(line, ".com/") || strings.Contains(line, ".app/")
	return mayBe && (packed.MatchString(line) || site.MatchString(line))
}

// Unpack returns the document of such a line.
func Unpack(line string) (Document, error) {
	address := site.FindStringSubmatch(line)
	match := packed.FindStringSubmatch(line)
	switch {
	case match != nil:
		return unpack(match[1])
	case cut.MatchString(address[2]):
		return nil, errBroken
	case drawn.MatchString(address[2]):
		return nil, phrase.New("this is a link to one of SudokuPad's own drawings; only its f-puzzles links are read")
	}
	return nil, phrase.New("a short link holds no puzzle, and nothing is fetched; use the long one")
}

func unpack(text string) (Document, error) {
	if unescaped, err := url.PathUnescape(text); err == nil {
		text = unescaped
	}
	text = strings.ReplaceAll(text, " ", "+")
	document, err := decode(text)
	// Some servers make one slash of two.
	const mostTried = 100
	for at, tried := 0, 0; err == errBroken && at < len(text) && tried < mostTried; at++ {
		if text[at] != '/' {
			continue
		}
		tried++
		if mended, err := decode(text[:at] + "/" + text[at:]); err == nil {
			return mended, nil
		}
	}
	return document, err
}

func decode(packed string) (document Document, err error) {
	text, err := lzstring.Decode(packed, Limit)
	if errors.Is(err, lzstring.ErrTooLong) {
		return nil, phrase.New("the link unpacks to more than %d KiB", Limit>>10)
	}
	if err != nil || json.Unmarshal([]byte(text), &document) != nil || !document.IsPuzzle() {
		return nil, errBroken
	}
	return document, nil
}

package reader

import (
	"io"
	"mime/quotedprintable"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/code"
	"tvsudoku/engine/format/notation"
)

// A wrappedReader joins a link or a code that a mail has wrapped, and leaves the joined line to the other readers.
// Nothing marks where such a link ends, so it tries which lines together hold a puzzle.
type wrappedReader struct {
	triedUntil int // the last line that has been tried as a piece
}

const (
	narrowestMail = 30
	// bareCodeLimit is the most bytes of a code that does not name its format.
	bareCodeLimit = 1 << 10
)

func (r *wrappedReader) look(s *session, l *line) claim {
	if s.depth > 0 || len(l.raw) < narrowestMail || l.number <= r.triedUntil || l.unended || l.continued {
		return claim{}
	}
	text := l.trimmed()
	word := lastWord(text)
	if len(word) < len("http") || !isPiece(word) || isWholeGrid(word) || hasBarePuzzle(l.raw) || s.isAmidPuzzle() {
		return claim{}
	}
	// A program that sends one puzzle at a time must not wait for its answer.
	if !l.buffered && (!namesPuzzle(word) || tryLine(s, text).size > 0) {
		return claim{}
	}
	pieces := piecesAfter(s.in, bareCodeLimit)
	if len(pieces) == 1 {
		return claim{}
	}
	isNamed := namesPuzzle(joinedWord(pieces))
	if isNamed {
		if tryLine(s, text).size >= engine.Classic().Size() {
			return claim{}
		}
		pieces = piecesAfter(s.in, notation.TextLimit)
	}
	joined, lines := bestJoin(s, pieces, isNamed)
	if lines == 1 {
		r.triedUntil = l.number + len(pieces) - 2 // the last piece's line may start another link
		return claim{}
	}
	return claimLines(0, func() {
		first := l.number
		r.triedUntil = first
		s.in.skip(lines - 1)
		s.in.present.setRaw([]byte(joined))
		s.in.present.number = first
	})
}

func lastWord(text string) string {
	return withoutQuoteMarks(text[max(strings.LastIndexByte(text, ' '), strings.LastIndexByte(text, '\t'))+1:])
}

// joinedWord returns the word that runs through all pieces.
func joinedWord(pieces []string) string {
	word, _, _ := strings.Cut(lastWord(pieces[0])+strings.Join(pieces[1:], ""), " ")
	return word
}

// isPiece reports whether a word has only what links and codes have.
func isPiece(word string) bool {
	isForeign := func(char rune) bool { return char > '~' || char == '"' || char == '{' || char == '}' }
	return !strings.ContainsFunc(word, isForeign)
}

// namesPuzzle reports whether a word is a code that names its format, or a link that may hold a puzzle.
func namesPuzzle(word string) bool {
	host, _, isLink := strings.Cut(strings.Replace(word, "://", ".", 1), "/")
	if !isLink || !strings.Contains(host, ".") {
		return code.HasHead(word)
	}
	const shortestRun = 64 // of a grid's cells, and more than of an ordinary address
	for part := range strings.SplitSeq(word, "/") {
		if len(part) >= shortestRun {
			return true
		}
	}
	return strings.Contains(word, "udoku") || strings.Contains(word, "uzz") || strings.Contains(word, "N4")
}

func isWholeGrid(word string) bool {
	return len(word) == engine.Classic().Area() && notation.ConsistsOf(word, notation.DigitChars+notation.AllBlanks)
}

// piecesAfter returns the present line and those that may continue its last word, without their quote marks,
// until they have a length.
func piecesAfter(in *input, limit int) []string {
	first := in.present.trimmed()
	pieces := []string{first}
	width, length := len(first), 0
	for lines, next := range in.following {
		text := withoutQuoteMarks(next.trimmed())
		word, _, hasMore := strings.Cut(text, " ")
		if lines == 2 {
			width = max(width, len(word))
		}
		isAfterKey := strings.TrimRight(pieces[len(pieces)-1], "/?=&") != pieces[len(pieces)-1]
		startsLink := strings.Index(word, "://") >= len("http")
		startsAnother := startsLink || !isAfterKey && code.HasHead(word) && len(word) > width/2
		if word == "" || next.unended || !isPiece(word) || startsAnother || len(word) > width+len(">>> ") {
			break
		}
		// A mail that is wrapped again for its quote marks has long and short lines in turn.
		endsShort := len(word) < width/2 && len(pieces[len(pieces)-1]) < width/2 && lines > 2
		pieces, length = append(pieces, text), length+len(text)
		if hasMore || endsShort || length > limit {
			break
		}
	}
	return pieces
}

// A trial is what a line gives.
type trial struct {
	size int   // of its largest puzzle, or 0
	err  error // of its last bad one
}

func tryLine(s *session, text string) (t trial) {
	for _, found := range readEmbedded(s, text, 1, 1).Found {
		if found.Err != nil {
			t.err = found.Err
		} else {
			t.size = max(t.size, found.Game.Puzzle().Shape().Size())
		}
	}
	return t
}

// bestJoin joins the fewest pieces that give a larger puzzle than the first piece alone. If none do and the
// code names its format, it joins them all, so that the error is about the whole code and not about a piece.
func bestJoin(s *session, pieces []string, isNamed bool) (joined string, lines int) {
	const firstTried, lastTried = 12, 3
	var refused string
	length, commas := 0, 0 // of the word
	for i, piece := range pieces {
		word, _, _ := strings.Cut(piece, " ")
		if i == 0 {
			word = lastWord(piece)
		}
		length, commas = length+len(strings.TrimSuffix(word, "=")), commas+strings.Count(word, ",")
		lines := i + 1
		isSkipped := lines > firstTried && lines <= len(pieces)-lastTried
		if lines == 1 || isSkipped || !isNamed && !code.MayBeBare(length, commas) {
			continue
		}
		for _, joined := range joinings(pieces[:lines]) {
			t := tryLine(s, joined)
			if t.size > 0 && t.size > max(tryLine(s, pieces[0]).size, tryLine(s, pieces[lines-1]).size) {
				return joined, lines
			}
			if t.err != nil && isNamed && lines == len(pieces) && refused == "" {
				refused = joined
			}
		}
	}
	if refused == "" {
		return "", 1
	}
	first, others := tryLine(s, pieces[0]), tryLine(s, strings.Join(pieces[1:], "\n"))
	if first.err == nil || first.size > 0 || others.size > 0 {
		return "", 1
	}
	return refused, len(pieces)
}

// joinings returns the ways to read pieces as one line. An = at a line's end may be that of quoted-printable.
func joinings(pieces []string) []string {
	plain := strings.Join(pieces, "")
	if !strings.HasSuffix(pieces[0], "=") {
		return []string{plain}
	}
	encoded := strings.ReplaceAll(strings.ReplaceAll(strings.Join(pieces, "\n"), "=\n", ""), "\n", "")
	decoded, err := io.ReadAll(quotedprintable.NewReader(strings.NewReader(strings.TrimSuffix(encoded, "="))))
	if err != nil {
		return []string{plain}
	}
	return slices.Compact([]string{string(decoded), plain})
}

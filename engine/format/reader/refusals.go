package reader

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

var (
	errLookFile = phrase.New("this holds no puzzle, but colours or pictures; Import takes it from a disk")
	errSudoku1  = phrase.New("only Sudoku1 can read a .sud file; export the puzzle from there as text")
	errNoText   = phrase.New("this is not a text file")
	errArchive  = phrase.New("this is not a text file; an archive has to be unpacked first")
	errPDF      = phrase.New("a PDF cannot be read; take a screenshot of its puzzle")
)

var refusedNames = map[string]error{
	".hsol":  phrase.New("only HoDoKu can read a .hsol file; save the puzzle from there as text"),
	".macro": phrase.New("this holds no puzzle, but a macro; “tvsudoku run” plays it"),
	".magic": errLookFile, ".ani": errLookFile,
	"irgblk.dat": phrase.New("this holds jigsaw layouts; copy it beside setup.toml, and new jigsaws use them"),
}

// refusalOfName returns nil unless a name in lower case is that of a file that we cannot read.
func refusalOfName(name string) error {
	return cmp.Or(refusedNames[name], refusedNames[path.Ext(name)])
}

// refusalOfBytes returns nil for a line of text. For a binary line it names the kind of file, if it can.
func refusalOfBytes(line []byte) error {
	startsWith := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(line, []byte(mark)) })
	}
	switch {
	case startsWith("%PDF-"):
		return errPDF
	case startsWith("PK\x03\x04", "\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a", "\xfd7zXZ", "BZh91AY"):
		return errArchive
	case bytes.IndexByte(line, 0) >= 0:
		return errNoText
	}
	return nil
}

// lookAtUnreadable refuses a line that is binary or too long. A line that mayBeLong is joined from its pieces instead.
func lookAtUnreadable(s *session, l *line) claim {
	switch refusal := refusalOfBytes(l.raw); {
	case l.continued:
		return skipLine
	case refusal == errNoText && s.namedSud:
		return claimLines(1, func() { refuseLine(s, errSudoku1) })
	case refusal != nil:
		return claimLines(1, func() { refuseLine(s, refusal) })
	case !l.unended:
		return claim{}
	case !mayBeLong(s, l.trimmed()):
		return claimLines(1, func() { refuseLine(s, tooLong(lineLimit)) })
	}
	pieces, ok := piecesOf(s.in)
	if !ok {
		return claimLines(1, func() { refuseLine(s, tooLong(notation.TextLimit)) })
	}
	return claimLines(0, func() { s.in.join(pieces) })
}

// mayBeLong reports whether a line starts as a link, a list line or a description, which may exceed lineLimit.
func mayBeLong(s *session, start string) bool {
	isDescription := s.sudoku1.isAmidPuzzle() && strings.HasPrefix(start, "=")
	return isDescription || isSettersLink(start) || isListLine(s, start) || listline.HasShape(start)
}

// piecesOf counts the pieces of the present line, and reports false if it is binary or longer than we write.
func piecesOf(in *input) (pieces int, ok bool) {
	pieces, length := 1, len(in.present.raw)
	for count, piece := range in.following {
		pieces, length = count, length+len(piece.raw)
		if length > notation.TextLimit || bytes.IndexByte(piece.raw, 0) >= 0 {
			return 0, false
		}
		if !piece.unended {
			break
		}
	}
	return pieces, true
}

// refuseLine gives up on an input that starts with junk, and goes on in one that has proved to hold puzzles.
func refuseLine(s *session, err error) {
	s.sudoku1.end(s)
	if s.out.found || s.block.HasGrid() {
		s.flush()
		s.emit(s.in.present.number, format.Record{}, err)
	} else {
		s.fail(err)
	}
}

func tooLong(limit int) error { return phrase.New("it is longer than %d KiB", limit>>10) }

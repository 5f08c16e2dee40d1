package reader

import (
	"bytes"
	"cmp"
	"path"
	"slices"

	"tvsudoku/internal/phrase"
)

var (
	errLookFile = phrase.New("this holds no puzzle, but colours or pictures; Import takes it from a disk")
	errNoText   = phrase.New("this is not a text file")
	errArchive  = phrase.New("this is not a text file; an archive has to be unpacked first")
	errPicture  = phrase.New("this is not a text file; a puzzle in a picture or a PDF has to be typed in")
)

var refusedNames = map[string]error{
	".sud":   phrase.New("only Sudoku1 can read a .sud file; export the puzzle from there as text"),
	".hsol":  phrase.New("only HoDoKu can read a .hsol file; save the puzzle from there as text"),
	".macro": phrase.New("this holds no puzzle, but a macro; “tvsudoku run” plays it"),
	".magic": errLookFile, ".ani": errLookFile,
	"irgblk.dat": phrase.New("this holds jigsaw layouts; copy it beside setup.toml, and new jigsaws use them"),
}

// refusalOfName returns nil unless a name in lower case is that of a file that we cannot read.
func refusalOfName(name string) error {
	return cmp.Or(refusedNames[name], refusedNames[path.Ext(name)])
}

// refusalOfBytes returns nil for a line of text. Of a binary file it says what its first bytes tell.
func refusalOfBytes(line []byte) error {
	startsWith := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(line, []byte(mark)) })
	}
	switch {
	case startsWith("\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "%PDF-"):
		return errPicture
	case startsWith("PK\x03\x04", "\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a", "\xfd7zXZ", "BZh91AY"):
		return errArchive
	case bytes.IndexByte(line, 0) >= 0:
		return errNoText
	}
	return nil
}

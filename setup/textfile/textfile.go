// Package textfile edits lines of a file that people edit too. What it is not
// told to change survives byte for byte. New lines get the file's line ends,
// and are UTF-8 unless the file is UTF-16.
package textfile

import (
	"bytes"
	"io"

	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"
)

// A File is a small file's lines, in memory.
type File struct {
	style
	lines []line
}

// Parse splits a file's content into lines.
func Parse(data []byte) (*File, error) {
	s, err := Survey(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), len(data))
	if err != nil {
		return nil, err
	}
	f := &File{style: s.style}
	for l := range s.All {
		f.lines = append(f.lines, l.line)
	}
	return f, nil
}

// Read is Parse for a source that is refused past a limit in bytes.
func Read(source io.Reader, limit int) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(source, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, phrase.New("larger than %d KiB", limit>>10)
	}
	return Parse(data)
}

// Len returns the number of lines.
func (f *File) Len() int { return len(f.lines) }

// Line returns the text of a line, counted from 0, without its end.
func (f *File) Line(i int) string { return text.Decode(f.lines[i].raw) }

// Replace puts texts in place of the lines from i up to j.
func (f *File) Replace(i, j int, texts ...string) { f.lines = f.replace(f.lines, i, j, texts...) }

// Bytes returns the file's content.
func (f *File) Bytes() []byte {
	var content bytes.Buffer
	_ = f.write(&content, func(put func(...line)) { put(f.lines...) }) // a buffer takes all
	return content.Bytes()
}

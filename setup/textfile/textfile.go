// Package textfile edits lines of a file that people edit too. What it is not
// told to change survives byte for byte. New lines get the file's line ends,
// and are UTF-8 unless the file is UTF-16.
package textfile

import (
	"bytes"
	"slices"
	"strings"

	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// A File is a list of lines in UTF-8, ISO-8859-15 or UTF-16.
type File struct {
	mark    string            // the byte order mark
	wide    encoding.Encoding // for UTF-16, whose lines are held as UTF-8
	newline string
	lines   []line
}

type line struct{ raw, end string }

var marks = map[string]encoding.Encoding{
	"\xef\xbb\xbf": nil,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

// Parse splits a file's content into lines.
func Parse(data []byte) (*File, error) {
	f := &File{newline: "\n"}
	for mark, wide := range marks {
		if bytes.HasPrefix(data, []byte(mark)) {
			f.mark, f.wide = mark, wide
		}
	}
	body := string(data[len(f.mark):])
	if f.wide != nil {
		body = text.Decode(string(data))
		if !bytes.Equal(f.encode(body), data) {
			return nil, phrase.New("its UTF-16 text is damaged")
		}
	}

	separator := "\n"
	if !strings.Contains(body, "\n") {
		separator = "\r"
	}
	for whole := range strings.SplitAfterSeq(body, separator) {
		if whole == "" {
			break
		}
		raw := strings.TrimSuffix(strings.TrimSuffix(whole, "\n"), "\r")
		f.lines = append(f.lines, line{raw, whole[len(raw):]})
	}
	if len(f.lines) > 0 && f.lines[0].end != "" {
		f.newline = f.lines[0].end
	}
	return f, nil
}

// Len returns the number of lines.
func (f *File) Len() int { return len(f.lines) }

// Line returns the text of a line, counted from 0, without its end.
func (f *File) Line(i int) string { return text.Decode(f.lines[i].raw) }

// Replace puts texts in place of the lines from i up to j.
func (f *File) Replace(i, j int, texts ...string) {
	added := make([]line, len(texts))
	for n, raw := range texts {
		added[n] = line{raw, f.newline}
	}
	switch {
	case len(added) > 0 && i < j:
		added[len(added)-1].end = f.lines[j-1].end
	case len(added) > 0 && i > 0 && f.lines[i-1].end != f.newline && !strings.HasSuffix(f.lines[i-1].end, "\n"):
		f.lines[i-1].end += f.newline
	}
	f.lines = slices.Replace(f.lines, i, j, added...)
}

// Bytes returns the file's content.
func (f *File) Bytes() []byte {
	var body strings.Builder
	for _, l := range f.lines {
		body.WriteString(l.raw)
		body.WriteString(l.end)
	}
	return f.encode(body.String())
}

func (f *File) encode(body string) []byte {
	if f.wide != nil {
		body, _ = f.wide.NewEncoder().String(body) // UTF-16 has every character
	}
	return []byte(f.mark + body)
}

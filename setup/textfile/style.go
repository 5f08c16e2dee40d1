package textfile

import (
	"bufio"
	"cmp"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

type line struct{ raw, end string }

// A style is how a file writes its lines.
type style struct {
	mark    string            // the byte order mark
	utf16   encoding.Encoding // nil for other files; lines of UTF-16 are held as UTF-8
	newline string
}

var marks = map[string]encoding.Encoding{
	"\xef\xbb\xbf": nil,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

// replace puts texts in place of the lines from i up to j, and ends the line before them if it lacks an end.
func (s style) replace(lines []line, i, j int, texts ...string) []line {
	added := make([]line, len(texts))
	for n, raw := range texts {
		added[n] = line{raw, s.newline}
	}
	switch {
	case len(added) > 0 && i < j:
		added[len(added)-1].end = lines[j-1].end
	case len(added) > 0 && i > 0 && lines[i-1].end != s.newline && !strings.HasSuffix(lines[i-1].end, "\n"):
		lines[i-1].end += s.newline
	}
	return slices.Replace(lines, i, j, added...)
}

// write writes a whole file of the lines that are put.
func (s style) write(w io.Writer, lines func(put func(...line))) error {
	if _, err := io.WriteString(w, s.mark); err != nil {
		return err
	}
	encoded := transform.NewWriter(w, cmp.Or(s.utf16, encoding.Nop).NewEncoder())
	out := bufio.NewWriter(encoded) // it keeps its first error for Flush
	lines(func(some ...line) {
		for _, l := range some {
			_, _ = out.WriteString(l.raw)
			_, _ = out.WriteString(l.end)
		}
	})
	return cmp.Or(out.Flush(), encoded.Close())
}

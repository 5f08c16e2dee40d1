package textfile

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"slices"

	"golang.org/x/text/transform"
)

// A Change is a stream as it is to be. The zero value leaves it as it is.
type Change struct {
	Len   int                   // how many lines there will be
	First Line                  // the first new one, as it will be read back
	Write func(io.Writer) error // writes the whole file; nil if that would stay the same
}

// Replace puts texts in place of a line, as File.Replace does.
func (s *Stream) Replace(old Line, texts ...string) Change {
	part := s.part(old.line)
	part.Replace(0, 1, texts...)
	change := Change{Len: s.count - 1 + len(texts)}
	if len(texts) > 0 {
		change.First = Line{old.Number, part.lines[0]}
	}
	if slices.Equal(part.lines, []line{old.line}) {
		return change
	}
	change.Write = s.writing(func(put func(...line)) {
		for l := range s.All {
			if l.Number == old.Number {
				put(part.lines...)
			} else {
				put(l.line)
			}
		}
	})
	return change
}

// Restore puts a line that was removed back at its number, byte for byte, or at the end if the file is shorter now.
func (s *Stream) Restore(removed Line) Change {
	if removed.Number > s.count {
		return s.Append(1, slices.Values([]string{removed.raw}))
	}
	removed.end = s.style.newline
	write := s.writing(func(put func(...line)) {
		for l := range s.All {
			if l.Number == removed.Number {
				put(removed.line)
			}
			put(l.line)
		}
	})
	return Change{Len: s.count + 1, First: removed, Write: write}
}

// Append adds a count of texts behind the last line. It goes through them more than once.
func (s *Stream) Append(count int, texts iter.Seq[string]) Change {
	change := Change{Len: s.count + count}
	for first := range texts {
		part := s.part()
		part.Replace(0, 0, first)
		change.First = Line{s.count + 1, part.lines[0]}
		break
	}
	change.Write = s.writing(func(put func(...line)) {
		// The last line is held back, since it may need an end if another follows.
		last := s.part()
		for l := range s.All {
			put(last.lines...)
			last.lines = append(last.lines[:0], l.line)
		}
		for text := range texts {
			held := last.Len()
			last.Replace(held, held, text)
			put(last.lines[:held]...)
			last.lines = slices.Delete(last.lines, 0, held)
		}
		put(last.lines...)
	})
	return change
}

// part returns some lines as a File, which knows how new text follows the old.
func (s *Stream) part(lines ...line) *File {
	part := s.style
	part.lines = lines
	return &part
}

func (s *Stream) writing(lines func(put func(...line))) func(io.Writer) error {
	return func(w io.Writer) error {
		if _, err := io.WriteString(w, s.style.mark); err != nil {
			return err
		}
		var encoder transform.Transformer = transform.Nop
		if s.style.wide != nil {
			encoder = s.style.wide.NewEncoder()
		}
		encoded := transform.NewWriter(w, encoder)
		out := bufio.NewWriter(encoded) // it keeps its first error for Flush
		lines(func(some ...line) {
			for _, l := range some {
				_, _ = out.WriteString(l.raw)
				_, _ = out.WriteString(l.end)
			}
		})
		return cmp.Or(s.err, out.Flush(), encoded.Close())
	}
}

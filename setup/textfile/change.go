package textfile

import (
	"cmp"
	"io"
	"iter"
	"slices"
)

// A Change is a planned edit of a stream. The zero value changes nothing.
type Change struct {
	Len   int                   // how many lines there will be
	First Line                  // the first new one, as it will be read back
	Write func(io.Writer) error // writes the whole file; nil if that would stay the same
}

// Replace puts texts in place of a line, as File.Replace does.
func (s *Stream) Replace(old Line, texts ...string) Change {
	added := s.replace([]line{old.line}, 0, 1, texts...)
	change := Change{Len: s.count - 1 + len(texts)}
	if len(texts) > 0 {
		change.First = Line{old.Number, added[0]}
	}
	if slices.Equal(added, []line{old.line}) {
		return change
	}
	change.Write = s.writing(func(put func(...line)) {
		for l := range s.All {
			if l.Number == old.Number {
				put(added...)
			} else {
				put(l.line)
			}
		}
	})
	return change
}

// Restore puts the Raw bytes of a line that was removed back at its number, or at the end if the file is shorter now.
func (s *Stream) Restore(number int, raw string) Change {
	if number > s.count {
		return s.Append(1, slices.Values([]string{raw}))
	}
	removed := Line{number, line{raw, s.newline}}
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
		change.First = Line{s.count + 1, line{first, s.newline}}
		break
	}
	change.Write = s.writing(func(put func(...line)) {
		// The last line is held back, since it may need an end if another follows.
		var last []line
		for l := range s.All {
			put(last...)
			last = append(last[:0], l.line)
		}
		for text := range texts {
			held := len(last)
			last = s.replace(last, held, held, text)
			put(last[:held]...)
			last = slices.Delete(last, 0, held)
		}
		put(last...)
	})
	return change
}

// writing returns a Change's Write, which fails if the source could not be read to its end.
func (s *Stream) writing(lines func(put func(...line))) func(io.Writer) error {
	return func(w io.Writer) error {
		err := s.write(w, lines)
		return cmp.Or(s.err, err)
	}
}

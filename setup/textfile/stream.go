package textfile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/transform"

	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"
)

// A Stream is the lines of a file that may be too large to hold, as a sudoku-list is.
// It reads its source anew for each pass.
type Stream struct {
	style
	source    *io.SectionReader
	separator byte
	count     int
	err       error
}

// A Line is a line of a stream.
type Line struct {
	Number int // counted from 1
	line
}

// Text returns the line without its end, decoded as a sudoku-list's.
func (l Line) Text() string { return text.DecodeListLine(l.raw) }

// Raw returns the line's bytes without its end. Those of UTF-16 are UTF-8.
func (l Line) Raw() string { return l.raw }

// Encode returns a text in the line's encoding, if that can hold it, and else in UTF-8.
func (l Line) Encode(replacement string) string { return text.EncodeListLine(replacement, l.raw) }

// Clone returns the line without the memory that it shares with its neighbours.
func (l Line) Clone() Line { return Line{l.Number, line{strings.Clone(l.raw), strings.Clone(l.end)}} }

// ErrTooLong is Survey's error for too many lines.
var ErrTooLong = errors.New("too many lines")

// Survey reads a file once for its encoding, line ends and count of lines. It refuses more lines than the limit.
func Survey(source *io.SectionReader, limit int) (*Stream, error) {
	s := &Stream{style: style{newline: "\n"}, source: source, separator: '\n'}
	s.findMark()
	if s.utf16 != nil && !s.survivesRecoding() {
		return nil, cmp.Or(s.err, phrase.New("its UTF-16 text is damaged"))
	}
	if !s.hasLineFeed() {
		s.separator = '\r'
	}
	for l := range s.All {
		if l.Number > limit && l.end != "" {
			return nil, ErrTooLong
		}
		if l.Number == 1 && l.end != "" {
			s.newline = l.end
		}
		s.count++
	}
	return s, s.err
}

// Len returns the number of lines.
func (s *Stream) Len() int { return s.count }

// Err returns what has cut any pass short.
func (s *Stream) Err() error { return s.err }

// All yields the lines. Neighbours share their memory, so there are few allocations.
func (s *Stream) All(yield func(Line) bool) {
	const pieceSize = 64 << 10
	pieces := bufio.NewScanner(s.body())
	pieces.Buffer(make([]byte, pieceSize), math.MaxInt32)
	pieces.Split(s.wholeLines)
	number := 0
	for pieces.Scan() {
		for whole := range strings.SplitAfterSeq(pieces.Text(), string(s.separator)) {
			if whole == "" {
				break
			}
			number++
			raw := strings.TrimSuffix(strings.TrimSuffix(whole, "\n"), "\r")
			if !yield(Line{number, line{raw, whole[len(raw):]}}) {
				return
			}
		}
	}
	s.keepError(pieces.Err())
}

func (s *Stream) wholeLines(data []byte, atEnd bool) (advance int, piece []byte, err error) {
	end := bytes.LastIndexByte(data, s.separator) + 1
	if atEnd {
		end = len(data)
	}
	if end == 0 {
		return 0, nil, nil
	}
	return end, data[:end], nil
}

func (s *Stream) findMark() {
	head := make([]byte, utf8.UTFMax)
	n, err := s.source.ReadAt(head, 0)
	s.keepError(err)
	for mark, utf16 := range marks {
		if bytes.HasPrefix(head[:n], []byte(mark)) {
			s.mark, s.utf16 = mark, utf16
		}
	}
}

func (s *Stream) hasLineFeed() bool {
	for body := bufio.NewReader(s.body()); ; {
		_, err := body.ReadSlice('\n')
		if err != bufio.ErrBufferFull {
			s.keepError(err)
			return err == nil
		}
	}
}

func (s *Stream) survivesRecoding() bool {
	recoded := transform.NewReader(s.body(), s.utf16.NewEncoder())
	return s.checksum(recoded) == s.checksum(s.behindMark())
}

func (s *Stream) checksum(r io.Reader) uint32 {
	sum := crc32.NewIEEE()
	_, err := io.Copy(sum, r)
	s.keepError(err)
	return sum.Sum32()
}

func (s *Stream) behindMark() io.Reader {
	start := int64(len(s.mark))
	return io.NewSectionReader(s.source, start, s.source.Size()-start)
}

// body has UTF-16 as UTF-8, and all else as it is.
func (s *Stream) body() io.Reader {
	if s.utf16 == nil {
		return s.behindMark()
	}
	return s.utf16.NewDecoder().Reader(s.behindMark())
}

func (s *Stream) keepError(err error) {
	if err != io.EOF {
		s.err = cmp.Or(s.err, err)
	}
}

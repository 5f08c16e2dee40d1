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

	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"

	"golang.org/x/text/transform"
)

// A Stream is a File that is too large to hold. It reads its source anew for each pass.
type Stream struct {
	style     File // without lines
	source    *io.SectionReader
	separator byte
	count     int
	err       error
}

// A Line is one of a stream's.
type Line struct {
	Number int // counted from 1
	line
}

// Text returns it without its end.
func (l Line) Text() string { return text.Decode(l.raw) }

// Clone returns it without the memory that it shares with its neighbours.
func (l Line) Clone() Line { return Line{l.Number, line{strings.Clone(l.raw), strings.Clone(l.end)}} }

// ErrTooLong says that there are more line ends than Survey was to take.
var ErrTooLong = errors.New("too many lines")

// Survey finds out a file's encoding, its line ends and its length.
func Survey(source *io.SectionReader, limit int) (*Stream, error) {
	s := &Stream{style: File{newline: "\n"}, source: source, separator: '\n'}
	s.findMark()
	if s.style.wide != nil && !s.survivesRecoding() {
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
			s.style.newline = l.end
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
	s.note(pieces.Err())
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
	s.note(err)
	for mark, wide := range marks {
		if bytes.HasPrefix(head[:n], []byte(mark)) {
			s.style.mark, s.style.wide = mark, wide
		}
	}
}

func (s *Stream) hasLineFeed() bool {
	for body := bufio.NewReader(s.body()); ; {
		_, err := body.ReadSlice('\n')
		if err != bufio.ErrBufferFull {
			s.note(err)
			return err == nil
		}
	}
}

func (s *Stream) survivesRecoding() bool {
	recoded := transform.NewReader(s.body(), s.style.wide.NewEncoder())
	return s.checksum(recoded) == s.checksum(s.behindMark())
}

func (s *Stream) checksum(r io.Reader) uint32 {
	sum := crc32.NewIEEE()
	_, err := io.Copy(sum, r)
	s.note(err)
	return sum.Sum32()
}

func (s *Stream) behindMark() io.Reader {
	start := int64(len(s.style.mark))
	return io.NewSectionReader(s.source, start, s.source.Size()-start)
}

// body has UTF-16 as UTF-8, and all else as it is.
func (s *Stream) body() io.Reader {
	if s.style.wide == nil {
		return s.behindMark()
	}
	return s.style.wide.NewDecoder().Reader(s.behindMark())
}

func (s *Stream) note(err error) {
	if err != io.EOF {
		s.err = cmp.Or(s.err, err)
	}
}

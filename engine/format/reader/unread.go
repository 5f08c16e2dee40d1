package reader

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
	"tvsudoku/internal/phrase"
)

// An unreadRun is lines close together that look like rows, and have gone into no puzzle.
type unreadRun struct {
	first, last int
	count       int
	width       int // of the last line of text
}

// noteUnusedRow adds a line to the run, and warns once the run is long enough for a grid.
func (s *session) noteUnusedRow(line int) {
	const widestGap = 3
	run, size := &s.unread, s.shape.Size()
	// A block passes its rows on late, so a line may lie above the last one.
	if run.count == 0 || line > run.last+widestGap || line < run.first-widestGap {
		*run = unreadRun{first: line, width: run.width}
	}
	run.first, run.last = min(run.first, line), max(run.last, line)
	run.count++
	if run.count == max(4, size*2/3) {
		s.noteUnread(run.first)
	}
}

// noteUnusedText records a line that is taken for text, if it looks like a grid, or like the row below another.
func (s *session) noteUnusedText(l *line) {
	width := widthAsRow(l.trimmedContent(), s.shape.Size())
	switch {
	case width == 0:
	case width%s.shape.Area() == 0:
		s.noteUnread(l.number)
	case width == s.unread.width:
		s.noteUnusedRow(l.number)
	default:
		s.unread = unreadRun{width: width}
		s.noteUnusedRow(l.number)
	}
}

// noteUnusedLabels records the texts beside a grid's rows, if they are the rows of another grid.
func (s *session) noteUnusedLabels(g rows.Grid) {
	size := s.shape.Size()
	likeRows := slices.DeleteFunc(g.Labels, func(label string) bool { return widthAsRow(label, size) < size })
	if len(slices.Compact(likeRows)) > size/2 {
		s.noteUnread(g.Line)
	}
}

// widthAsRow returns a line's count of cells, if it has enough for a row: as short words, or as characters.
func widthAsRow(text string, size int) int {
	const longestCell = 4
	words, chars := 0, 0
	for word := range strings.FieldsFuncSeq(text, notation.IsFrame) {
		words, chars = words+1, chars+utf8.RuneCountInString(word)
	}
	switch {
	case words >= size && chars <= longestCell*words && !notation.IsProse(text, size):
		return words
	case chars >= size && chars <= engine.MaxSize && chars%words == 0 && !isWords(text, size):
		return chars
	}
	return 0
}

var (
	// ErrOnlyFull is the warning about an input whose grids leave nothing to solve. Its puzzle may have been missed.
	ErrOnlyFull = phrase.New("found only a full grid, which leaves nothing to solve")
	errUnread   = phrase.New("this looks like a grid, but could not be read as a puzzle")
	errStale    = phrase.New("the solution that comes with this puzzle breaks its givens or rules, and is not used")
)

// warningLimit is how many warnings of an input are kept.
const warningLimit = 10

// noteUnread records that a grid-shaped part of the input, which starts at a line, has gone into no puzzle.
func (s *session) noteUnread(line int) { s.warn(line, errUnread) }

func (s *session) warn(line int, err error) {
	if len(s.warnings) < warningLimit {
		s.warnings = append(s.warnings, phrase.New("line %d: %w", line, err))
	}
}

// allWarnings returns the warnings about an input that has ended.
func (s *session) allWarnings() []error {
	if s.out.anyGood && !s.out.anyUnsolved {
		return append(s.warnings, ErrOnlyFull)
	}
	return s.warnings
}

package reader

import (
	"cmp"
	"context"
	"io"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/rows"
	"tvsudoku/engine/format/title"
	"tvsudoku/internal/phrase"
)

// A session is the reading of one input. It has what the readers share.
type session struct {
	ctx   context.Context
	in    *input
	out   output
	shape *engine.Shape // of a puzzle that does not name its own
	depth int           // how many documents or links the text lies in

	namedSud bool // the file ends in .sud, as plain text does, and Sudoku1's closed format

	readers []reader
	below   []reader // those after the samurai's
	bare    *bareReader

	// These take a line at a time, and keep their lines until the puzzle ends.
	samurai samuraiReader
	sudoku1 sudoku1Reader
	block   *rows.Block // the rows since the last text

	heading    title.Heading // the text above the coming puzzle
	header     csvHeader     // the last one
	lineByLine bool          // the last puzzle stood on one line
	searchFrom int64         // the offset of the last puzzle
	shortLink  int           // the first line with a link that may only name a puzzle
	unread     unreadRun
	warnings   []error
}

func newSession(ctx context.Context, r io.Reader, shape *engine.Shape, yield func(format.Record, error) bool) *session {
	s := &session{ctx: ctx, in: newInput(r), shape: shape, out: output{ctx: ctx, yield: yield}}
	s.bare = newBareReader(s)
	s.block = rows.NewBlock(ctx, shape, &s.heading, func(g rows.Grid) { takeGrid(s, g) }, s.noteUnusedRow)
	s.readers, s.below = newTable(s), lineReaders(s)
	return s
}

func (s *session) readAll() {
	for !s.out.stopped && s.ctx.Err() == nil && s.in.next() {
		s.offer(s.readers)
		s.endLongSearch()
		// A program that sends one puzzle at a time must not wait for its answer.
		if !s.in.present.buffered && !s.out.held.inSections && !s.holdsLines() {
			s.out.release()
		}
	}
	s.flush()
	s.out.release()
}

// offer gives the present line to the first reader that claims it. The last reader claims any line.
func (s *session) offer(readers []reader) {
	for {
		c, index := firstClaim(readers, s, s.in.present)
		s.in.search.countLine(s.in.present, c.isText)
		s.in.skip(c.lines - 1)
		c.take()
		if c.lines > 0 {
			return
		}
		readers = readers[index:]
	}
}

// offerAgain offers lines that are no samurai to the readers below the samurai's.
func (s *session) offerAgain(lines []*line) {
	present := s.in.present
	for _, l := range lines {
		s.in.present = l
		s.offer(s.below)
	}
	s.in.present = present
}

func (s *session) holdsLines() bool {
	return s.samurai.holdsLines() || s.sudoku1.isAmidPuzzle() || s.block.Len() > 0
}

// isAmidPuzzle reports whether the next line is due to continue a puzzle, so that no grid can start there.
func (s *session) isAmidPuzzle() bool {
	return s.samurai.inRows() || s.sudoku1.isAmidPuzzle() || s.block.IsAmidGrid()
}

// flush passes on whatever the kept lines are.
func (s *session) flush() {
	s.samurai.end(s)
	s.sudoku1.end(s)
	s.block.End()
}

// beginPuzzle ends what the lines above have begun, and returns their title.
func (s *session) beginPuzzle() string {
	s.flush()
	return s.heading.Take().Title()
}

// emit passes on a puzzle that starts at a line.
func (s *session) emit(line int, r format.Record, err error) {
	r.Line = line
	if r.StaleSolution {
		s.warn(line, errStale)
	}
	s.out.emit(&format.Result{Record: r, Err: err})
	s.notePuzzle(line)
}

// emitTitled passes on a puzzle. The title above describes it, unless it has its own description.
func (s *session) emitTitled(found format.Result) {
	above := s.beginPuzzle()
	found.Description = cmp.Or(found.Description, above)
	s.emit(found.Line, found.Record, found.Err)
}

// hold is emit for a bare grid, which the next grid may say more about.
func (s *session) hold(line int, r format.Record, err error) {
	r.Line = line
	s.out.hold(format.ResultOf(r, err))
	s.notePuzzle(line)
}

func (s *session) notePuzzle(line int) {
	s.lineByLine = line == s.in.present.number
	if s.out.anyGood {
		s.restartSearch()
	}
}

// fail ends the reading at the present line.
func (s *session) fail(err error) { s.out.fail(phrase.New("line %d: %w", s.in.present.number, err)) }

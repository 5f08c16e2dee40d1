package reader

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/rows"
	"tvsudoku/engine/format/title"
	"tvsudoku/internal/phrase"
)

// searchLimit is the bytes without a puzzle after which an input is taken for a mistake.
const searchLimit = 4 << 20

// A session is the reading of one input. It has what the readers share.
type session struct {
	in    *input
	out   output
	shape *engine.Shape // of a puzzle that does not name its own
	depth int           // how many documents or links the text lies in

	readers   []reader
	gatherers []gatherer

	heading    title.Heading // the text above the coming puzzle
	block      *rows.Block   // the rows since the last text
	lineByLine bool          // the last puzzle stood on one line
	searchFrom int64         // the offset of the last puzzle
}

func newSession(in *input, shape *engine.Shape, fileName string, yield func(format.Record, error) bool) *session {
	s := &session{in: in, shape: shape, out: output{yield: yield}}
	s.readers = newTable(s, fileName)
	for _, r := range s.readers {
		if g, ok := r.(gatherer); ok {
			s.gatherers = append(s.gatherers, g)
		}
	}
	return s
}

func (s *session) readAll() {
	for !s.out.stopped && s.in.next() {
		s.offer(s.readers)
		s.endLongSearch()
		// A program that sends one puzzle at a time must not wait for its answer.
		if !s.in.present.buffered && !s.out.held.inSections && !s.holdsLines() {
			s.out.release()
		}
	}
	s.endGatherers()
	s.out.release()
}

// offer gives the present line to the reader with the best claim. The reader of prose has one for every line.
func (s *session) offer(readers []reader) {
	for {
		best, index := bestClaim(readers, s, s.in.present)
		s.in.skip(best.lines - 1)
		best.take()
		if best.lines > 0 {
			return
		}
		readers = readers[index:]
	}
}

// giveBack offers the lines that a gatherer has no use for to the readers below it.
func (s *session) giveBack(from reader, lines []*line) {
	present, below := s.in.present, s.readers[slices.Index(s.readers, from)+1:]
	for _, l := range lines {
		s.in.present = l
		s.offer(below)
	}
	s.in.present = present
}

func (s *session) holdsLines() bool { return slices.ContainsFunc(s.gatherers, gatherer.holdsLines) }

func (s *session) endGatherers() {
	for _, g := range s.gatherers {
		g.end(s)
	}
}

// beginPuzzle ends what the lines above have begun, and returns their title.
func (s *session) beginPuzzle() string {
	s.endGatherers()
	return s.heading.Take().Title()
}

// emit passes on a puzzle that starts at a line.
func (s *session) emit(line int, r format.Record, err error) {
	r.Line = line
	s.out.emit(&format.Result{Record: r, Err: err})
	s.notePuzzle(line)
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

func (s *session) restartSearch() { s.searchFrom = s.in.present.offset }

// checkSearch returns an error if a line lies too far after the last puzzle.
func (s *session) checkSearch(l *line) error {
	if l.offset-s.searchFrom > searchLimit {
		return phrase.New("gave up after %d MiB without a puzzle", searchLimit>>20)
	}
	return nil
}

func (s *session) endLongSearch() {
	if s.checkSearch(s.in.present) == nil {
		return
	}
	s.endGatherers() // which may still have a puzzle
	if err := s.checkSearch(s.in.present); err != nil {
		s.fail(err)
	}
}

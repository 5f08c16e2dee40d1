package reader

import (
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// Reading gives up after so many bytes, or so much work, without a puzzle.
const (
	searchLimit = 4 << 20
	workLimit   = searchLimit
)

// The work that reading takes, where a byte of prose is 1. At these rates workLimit is under a second on a PC.
const (
	emptyLineWork  = 8
	textLineWork   = 64  // at least
	dataLineWork   = 400 // for a line that all readers have to try
	dataByteWork   = 4
	parserWork     = 64      // for starting on what may be a document
	parsedLineWork = 16      // for each line of it, until it has proved to be one
	cageMapWork    = 100_000 // for trying the lines around what may be a map of cages
)

// A search is the work since the last puzzle. A document shares it with the texts that stand in it.
type search struct {
	work int
	// gaveUp stays set, since a later puzzle does not make up for a text that was left unread.
	gaveUp bool
}

// countLine adds the work of offering a line to the readers.
func (w *search) countLine(l *line, isText bool) {
	switch {
	case isText && l.trimmed() == "":
		w.work += max(emptyLineWork, len(l.raw))
	case isText && notation.HasLetter(l.text()):
		w.work += max(textLineWork, len(l.raw))
	default:
		w.work += dataLineWork + dataByteWork*len(l.raw)
	}
}

// countPeek adds the work of looking again at a line that lies well ahead.
func (w *search) countPeek(l *line) { w.work += 2 + len(l.raw)/4 }

func (s *session) restartSearch() {
	s.searchFrom = s.in.present.offset
	s.in.search.work = 0
}

// checkSearch returns an error if a line lies too far after the last puzzle.
func (s *session) checkSearch(l *line) error {
	switch {
	case l.offset-s.searchFrom > searchLimit:
		return phrase.New("gave up after %d MiB without a puzzle", searchLimit>>20)
	case s.in.search.work > workLimit+lineLimit || s.in.search.gaveUp:
		return phrase.New("gave up after too much other data without a puzzle; remove that, and try again")
	}
	return nil
}

func (s *session) endLongSearch() {
	if s.checkSearch(s.in.present) == nil {
		return
	}
	s.flush() // which may still have a puzzle
	if err := s.checkSearch(s.in.present); err != nil {
		s.in.search.gaveUp = true
		s.fail(err)
	}
}

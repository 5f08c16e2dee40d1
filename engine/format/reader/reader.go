package reader

import (
	"cmp"

	"tvsudoku/engine/format"
)

// A reader knows one way to write puzzles.
type reader interface {
	// look says what the reader would take, from the present line on. It may peek at the lines that
	// follow, and leaves the session as it is.
	look(s *session, l *line) claim
}

// A gatherer is a reader that takes a line at a time, and keeps them until their puzzle ends.
type gatherer interface {
	holdsLines() bool
	// isAmidPuzzle reports whether the next line is due to be its own, so that no grid can start there.
	isAmidPuzzle() bool
	// end passes on whatever its lines are.
	end(s *session)
}

// An explainer is a reader that may have seen why an input has no puzzle.
type explainer interface {
	// whyNoPuzzle returns a result without an error if it has not.
	whyNoPuzzle(s *session) format.Result
}

// A claim is a reader's answer. The zero value takes nothing.
type claim struct {
	certainty certainty
	// lines is how many it takes, from the present one on. With 0 it only prepares
	// for the line, which is then offered again, from this reader on.
	lines int
	// take is called with the last of those lines as the present one.
	take func()
}

type certainty uint8

const (
	none certainty = iota
	possible
	sure
)

func surely(lines int, take func()) claim { return claim{sure, lines, take} }

// claimPuzzle claims the lines of one puzzle. The title above them describes it, unless it has its own description.
func claimPuzzle(s *session, lines int, found format.Result) claim {
	first := s.in.present.number
	return surely(lines, func() {
		above := s.beginPuzzle()
		found.Description = cmp.Or(found.Description, above)
		s.emit(first, found.Record, found.Err)
	})
}

// skipLine takes a line that says nothing.
var skipLine = surely(1, func() {})

// bestClaim returns the first claim of the highest certainty, and the index of its reader.
func bestClaim(readers []reader, s *session, l *line) (best claim, index int) {
	for i, r := range readers {
		c := r.look(s, l)
		if c.certainty == sure {
			return c, i
		}
		if c.certainty > best.certainty {
			best, index = c, i
		}
	}
	return best, index
}

// A lookFunc is a reader without state.
type lookFunc func(*session, *line) claim

func (f lookFunc) look(s *session, l *line) claim { return f(s, l) }

// onlyIf makes one reader of several that look at the same kind of line. None may be a gatherer or an explainer.
func onlyIf(applies func(*session, *line) bool, readers ...reader) reader {
	return lookFunc(func(s *session, l *line) claim {
		if !applies(s, l) {
			return claim{}
		}
		best, _ := bestClaim(readers, s, l)
		return best
	})
}

package reader

import "tvsudoku/internal/phrase"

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
	if s.out.anyGood && !s.out.anyOpen {
		return append(s.warnings, ErrOnlyFull)
	}
	return s.warnings
}

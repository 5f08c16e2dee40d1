package reader

import (
	"tvsudoku/internal/phrase"
)

// An input is taken for a mistake after that many bytes without a puzzle, or that many bad puzzles before a good one.
const (
	searchLimit = 4 << 20
	badLimit    = 1000
)

// A search is what has gone by since the last puzzle.
type search struct {
	bytes      int
	tableUntil int // the last line that is known to be of a long table, where no square starts
}

// err says why the search is to end, if it is.
func (s *search) err() error {
	if s.bytes > searchLimit {
		return phrase.New("gave up after %d MiB without a puzzle", searchLimit>>20)
	}
	return nil
}

func (p *parser) checkSearch() {
	if p.search.err() == nil {
		return
	}
	p.endText() // which may still hold one
	if err := p.search.err(); err != nil {
		p.fail(phrase.New("line %d: %w", p.number, err))
	}
}

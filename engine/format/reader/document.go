package reader

import (
	"errors"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/document"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

const (
	// batchMemory is about the memory that a document takes before its finished parts are read and freed.
	// It is well below searchLimit, so that a puzzle among them is found in time.
	batchMemory = 2 << 20
	// deepestEmbedding allows for a link in a document's text, or a document in a page.
	deepestEmbedding = 2
)

func mayStartDocument(s *session, l *line) bool { return s.depth <= deepestEmbedding && l.startsText() }

// A treeFeed builds the tree of JSON or XML, a batch at a time.
type treeFeed struct {
	*feed
	tree.Builder
	readToken func() error
	batchEnd  int              // the memory at which the batch is full
	finder    *document.Finder // with the puzzles of the finished tree, once they are asked for
}

func newTreeFeed(s *session) *treeFeed { return &treeFeed{feed: newFeed(s), batchEnd: batchMemory} }

// readBatch reads until the document ends or the batch is full.
func (t *treeFeed) readBatch() error {
	for !t.Done() && t.Memory() < t.batchEnd {
		if err := t.readToken(); err != nil {
			return err
		}
		if err := t.endToken(t.Depth()); err != nil {
			return err
		}
	}
	return nil
}

// readRest reads the batches after the first, and emits the puzzles.
func (t *treeFeed) readRest() error {
	s := t.session
	for !t.Done() {
		switch limit := document.MemoryLimit(t.Root); {
		case limit == 0:
			emitFinds(s, t.search(t.TakeFinished()))
			t.batchEnd = t.Memory() + batchMemory
		case t.Memory() >= limit:
			return phrase.New("the document takes more than %d MiB of memory; export fewer puzzles", limit>>20)
		default:
			s.restartSearch()
			t.batchEnd += batchMemory
		}
		if s.out.stopped {
			return nil
		}
		if err := t.readBatch(); err != nil {
			return err
		}
	}
	emitFinds(s, t.searchRoot())
	return nil
}

func (t *treeFeed) searchRoot() *document.Finder {
	if t.finder == nil {
		t.finder = t.search(t.Root)
	}
	return t.finder
}

// refuse ends the reading of a damaged document. A collection's finished puzzles are passed on first.
// A single puzzle is not, since its rules may have been in the damaged part.
func (t *treeFeed) refuse(err error) {
	s := t.session
	s.flush()
	if t.Depth() > 0 && s.checkSearch(t.line) == nil && document.IsCollection(t.Root, t.Largest()) {
		emitFinds(s, t.search(t.TakeFinished()))
	}
	s.fail(err)
}

// newFinder returns a finder for a document that has been read up to a line.
func newFinder(s *session, lastLine int) *document.Finder {
	finder := &document.Finder{Context: s.ctx, Size: s.shape.Size()}
	known := 0
	finder.ReadText = func(text string, line int) document.Findings {
		if len(finder.Found) > known { // they are passed on only at the end
			known, s.in.search.work = len(finder.Found), 0
		}
		return readEmbedded(s, text, line, lastLine)
	}
	return finder
}

func emitFinds(s *session, finder *document.Finder) {
	if finder.SawGrid {
		s.restartSearch()
	}
	for _, found := range noteFindings(s, finder.Findings) {
		emitFound(s, found)
	}
}

// noteFindings warns of what went unread, and returns the puzzles.
func noteFindings(s *session, findings document.Findings) []format.Result {
	for _, line := range findings.Unread {
		s.noteUnread(line)
	}
	return findings.Found
}

// emitFound passes on a puzzle of a document.
func emitFound(s *session, found format.Result) {
	s.emitTitled(found)
	s.lineByLine = false
}

// readEmbedded returns the puzzles of a text that stands in a document, between two of its lines.
func readEmbedded(s *session, text string, firstLine, lastLine int) document.Findings {
	if strings.TrimSpace(text) == "" || s.in.search.gaveUp {
		return document.Findings{}
	}
	var found []format.Result
	inner := newSession(s.ctx, strings.NewReader(text), s.shape, func(r format.Record, err error) bool {
		r.Line = min(lastLine, firstLine+r.Line-1)
		if bad, ok := errors.AsType[*PuzzleError](err); ok {
			found = append(found, format.ResultOf(r, bad.Err))
		} else if err == nil {
			found = append(found, format.Result{Record: r})
		}
		return true
	})
	inner.depth, inner.in.search = s.depth+1, s.in.search
	inner.readAll()
	if len(inner.warnings) > 0 {
		return document.Findings{Found: found, Unread: []int{firstLine}}
	}
	return document.Findings{Found: found}
}

package reader

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
)

// A rowReader reads the usual grids, a row a line. Its rows are the session's block.
type rowReader struct {
	block *rows.Block
}

func newRowReader(s *session, sudoku1 *sudoku1Reader) *rowReader {
	s.block = rows.NewBlock(s.shape, &s.heading, func(g rows.Grid) {
		sudoku1.end(s)
		takeGrid(s, g)
	})
	return &rowReader{s.block}
}

func (r *rowReader) look(s *session, l *line) claim {
	row, ok := rows.ParseLine(l.content(), s.shape.Size())
	if !ok {
		return claim{}
	}
	return surely(1, func() { r.block.Add(row, l.number) })
}

func (r *rowReader) holdsLines() bool   { return r.block.Len() > 0 }
func (r *rowReader) isAmidPuzzle() bool { return r.block.IsAmidGrid() }
func (r *rowReader) end(*session)       { r.block.End() }

func (r *rowReader) whyNoPuzzle(s *session) format.Result {
	line, count := r.block.StrayCells()
	if count == 0 {
		return format.Result{}
	}
	return format.ResultOf(format.Record{Line: line}, notation.WrongCount(count, s.shape))
}

// takeGrid decides whether a grid is a puzzle, or says more about the one before it.
func takeGrid(s *session, g rows.Grid) {
	if g.DoubtfulEnd > 0 && (g.DoubtfulEnd == s.in.present.number || len(s.heading) == 1) {
		s.heading = nil // it was a row after all
	}
	held, isWhole := &s.out.held, g.Game.Puzzle().Shape() != nil
	resume := func(entries []engine.Entry) {
		played, err := held.takeGame(entries)
		s.emit(played.Line, played, err)
	}
	switch {
	case held.inSections && g.Heading.HasSection("Solution") && notation.Completes(g.Game.Puzzle(), held.puzzle()):
	case held.inSections && g.Heading.HasSection("State") && isWhole:
		entries := make([]engine.Entry, s.shape.Area())
		for c := range s.shape.Cells() {
			entries[c] = g.Game.Entry(c)
		}
		resume(entries)
	case g.Heading.HasSection("Puzzle") && g.Err == nil:
		s.out.release()
		s.hold(g.Line, g.Record, nil)
		held.inSections = true
	case isWhole && len(g.Heading) == 0 && held.hasCandidatesIn(g.Cells):
		resume(held.entriesWith(g.Cells))
	case notation.HasGroups(g.Cells) && g.Err == nil:
		s.emit(g.Line, format.WithCandidatesAsClues(g.Record), nil)
	default:
		s.hold(g.Line, g.Record, g.Err)
	}
}

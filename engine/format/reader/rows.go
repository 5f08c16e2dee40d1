package reader

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
)

// gridReader returns the reader of the grids that are known only by all their lines together.
func gridReader() reader {
	return onlyIf(lacksBarePuzzle,
		lookAtCellList,
		onlyIf(isAsWritten, lookAtOtherBlank, lookAtCollapsed),
		onlyIf(isNoProse,
			lookAtMaskRows,
			lookAtPencilMarks,
			lookAtSpaces,
			lookAtSideBySide,
			lookAtCellByCell,
			onlyIf(hasShortWords, lookAtWideRow, lookAtSheet, lookAtSquare),
		),
	)
}

// lookAtRow finds a line of the usual grids, which have a row a line.
func lookAtRow(s *session, l *line) claim {
	row, ok := rows.ParseLine(l.content(), s.shape.Size())
	if !ok {
		return claim{}
	}
	return claimLines(1, func() { s.block.Add(row, l.number) })
}

// takeGrid decides whether a grid is a puzzle, or says more about the one before it.
func takeGrid(s *session, g rows.Grid) {
	s.sudoku1.end(s)
	s.noteUnusedLabels(g)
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
		r, err := format.WithCandidatesAsClues(g.Record, g.Err)
		s.emit(g.Line, r, err)
	default:
		s.hold(g.Line, g.Record, g.Err)
	}
}

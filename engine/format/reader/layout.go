package reader

import (
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/layout"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
)

func isAsWritten(_ *session, l *line) bool { return !l.rewritten }

// lookAtOtherBlank finds a grid with an unusual blank. It writes dots there, and leaves the rest to the other readers.
func lookAtOtherBlank(s *session, l *line) claim {
	const fewestCells = 4
	if notation.IsProse(l.plain(), s.shape.Size()) && len(strings.FieldsFunc(l.plain(), notation.IsFrame)) < fewestCells {
		return claim{}
	}
	dotted := layout.OtherBlank(s.in.plainLines)
	if dotted == nil {
		return claim{}
	}
	return claimLines(0, func() { s.in.rewrite(dotted) })
}

// lookAtCollapsed finds a framed grid on one line, and takes its borders out for the other readers.
func lookAtCollapsed(s *session, l *line) claim {
	cells, ok := rows.WithoutBorders(l.plain(), s.shape.Size())
	if !ok {
		return claim{}
	}
	return claimLines(0, func() { s.in.rewrite([]string{cells}) })
}

func lookAtCellByCell(s *session, _ *line) claim {
	return claimLayout(s, layout.CellByCell(s.ctx, s.in.plainLines, s.shape))
}

func lookAtSpaces(s *session, l *line) claim {
	found := layout.SpacedLine(s.ctx, l.plain(), s.shape)
	if found.Lines == 0 {
		found = layout.SpacedRows(s.ctx, s.in.plainLines, s.shape)
	}
	return claimLayout(s, found)
}

func lookAtSideBySide(s *session, _ *line) claim {
	return claimLayout(s, layout.SideBySide(s.ctx, s.in.plainLines, s.shape))
}

func lookAtPencilMarks(s *session, _ *line) claim {
	if s.shape != engine.Classic() {
		return claim{}
	}
	found := layout.PencilMarks(s.in.plainLines)
	if found.Lines == 0 {
		return claim{}
	}
	return claimPuzzle(s, found.Lines, found.Puzzles[0])
}

func lookAtCellList(s *session, _ *line) claim {
	c := claimLayout(s, layout.CellList(s.ctx, s.in.plainLines, s.heading, s.shape))
	if c.lines == 0 {
		return c
	}
	return claimLines(c.lines, func() {
		s.heading = slices.DeleteFunc(slices.Clone(s.heading), layout.IsListHeader)
		c.take()
	})
}

// titleGap parts the titles of grids that stand side by side.
var titleGap = regexp.MustCompile(`:?(\s{2,}|\t)`)

func claimLayout(s *session, found layout.Found) claim {
	if found.Lines == 0 {
		return claim{}
	}
	first := s.in.present.number
	return claimLines(found.Lines, func() {
		above := s.beginPuzzle()
		titles := titleGap.Split(above, -1)
		for i, p := range found.Puzzles {
			p.Description = above
			if len(titles) == len(found.Puzzles) {
				p.Description = titles[i]
			}
			s.hold(first, p.Record, p.Err)
		}
	})
}

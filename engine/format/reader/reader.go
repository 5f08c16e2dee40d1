package reader

import "tvsudoku/engine/format"

// A reader recognises one way to write puzzles, and claims the lines that it would take, from the present one on.
// It may peek at the following lines. It passes on puzzles only in its claim's take.
type reader func(s *session, l *line) claim

// A claim is a reader's answer. The zero value takes nothing.
type claim struct {
	// lines counts from the present one. A claim of 0 lines only prepares the line, as by rewriting it.
	// The line is then offered again, from the same reader on.
	lines int
	// take is called with the last of those lines as the present one.
	take func()
	// isText is set for a line that is quickly seen to be no part of a puzzle.
	isText bool
}

func claimLines(lines int, take func()) claim { return claim{lines: lines, take: take} }

// claimText claims a line of prose, a comment or an empty line.
func claimText(take func()) claim { return claim{lines: 1, take: take, isText: true} }

// claimPuzzle claims the lines of one puzzle, for emitTitled.
func claimPuzzle(s *session, lines int, found format.Result) claim {
	found = found.At(s.in.present.number)
	return claimLines(lines, func() { s.emitTitled(found) })
}

// skipLine takes a line that says nothing.
var skipLine = claimLines(1, func() {})

// firstClaim returns the claim of the first reader that makes one, and that reader's index.
func firstClaim(readers []reader, s *session, l *line) (claim, int) {
	for i, r := range readers {
		if c := r(s, l); c.take != nil {
			return c, i
		}
	}
	return claim{}, 0
}

// onlyIf makes one reader of several that look at the same kind of line.
func onlyIf(applies func(*session, *line) bool, readers ...reader) reader {
	return func(s *session, l *line) claim {
		if !applies(s, l) {
			return claim{}
		}
		c, _ := firstClaim(readers, s, l)
		return c
	}
}

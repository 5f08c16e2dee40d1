package reader

import (
	"regexp"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
)

// move stands below the grid of a .ss file. It inserts a number in a cell, or eliminates a candidate.
var move = regexp.MustCompile(`^(?:I([0-7]\d|80)|E([0-7]\d|80)00)([1-9])$`)

func lookAtMove(s *session, l *line) claim {
	text, held := l.trimmed(), &s.out.held
	switch {
	case len(text) > len("E80009") || !move.MatchString(text):
		return claim{}
	case s.block.Len() > 0:
		return surely(0, s.block.End) // so that its grid is held
	case !held.hasOnePuzzle() || held.puzzle().Shape() != engine.Classic():
		return claim{}
	}
	return surely(1, func() { playMove(&held.grids[0], text) })
}

func playMove(r *format.Result, text string) {
	parts := move.FindStringSubmatch(text)
	c, _ := strconv.Atoi(parts[1] + parts[2]) // the pattern has checked it
	d, entries := engine.Digit(parts[3][0]-'0'), format.EntriesOf(r.Game)
	if text[0] == 'I' {
		entries[c] = engine.Entry{Digit: d}
	} else {
		entries[c] = withoutCandidate(entries[c], r.Game.Possible(engine.Cell(c)), d)
	}
	played, err := format.NewRecord(engine.Classic(), r.Game.Puzzle().Givens(), entries)
	r.Game, r.Err = played.Game, err
}

// Package format reads and writes puzzles as text.
package format

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"tvsudoku/engine"
)

// A Record is a puzzle as a file holds it, with whatever progress came along.
type Record struct {
	Game        engine.Game
	Description string
	Elapsed     time.Duration // time played
	Hints       int           // how many the player took
	Line        int           // where Read found it, counted from 1
	Listed      bool          // Read found it as a line of a sudoku-list

	// Draft is set if the givens are not settled, as when they clash. The game is
	// then an engine.NewDraft.
	Draft bool

	progress []engine.Entry // of a draft, for when it is settled
	foreign  []string       // fields that other programs added to a sudoku-list line
}

// AsDraft returns the record as a draft, whose progress waits for Settle.
func (r Record) AsDraft() Record {
	if p := r.Game.Puzzle(); !r.Draft {
		r.progress = entriesOf(r.Game)
		r.Game = engine.NewDraft(p.Shape(), p.Givens())
		r.Draft = true
	}
	return r
}

// Settle makes a draft's numbers the givens, unless they clash. The progress
// that it came with stays in the other cells.
func (r Record) Settle() (Record, error) {
	shape := r.Game.Puzzle().Shape()
	if len(r.progress) != shape.Area() {
		r.progress = nil
	}
	settled, err := recordOf(shape, r.Game.Numbers(), r.progress)
	r.Game, r.Draft, r.progress = settled.Game, settled.Draft, settled.progress
	return r, err
}

// entriesOf returns what the player has in each cell.
func entriesOf(g engine.Game) (entries []engine.Entry) {
	for c := range g.Puzzle().Shape().Cells() {
		entries = append(entries, g.Entry(c))
		if g.Puzzle().IsGiven(c) {
			entries[c].Digit = engine.Empty
		}
	}
	return entries
}

// recordOf makes a record of givens and, unless that is nil, of what the player
// has in each cell.
func recordOf(shape *engine.Shape, givens engine.Grid, entries []engine.Entry) (Record, error) {
	puzzle, err := engine.NewPuzzle(shape, givens)
	switch {
	case err != nil && len(givens) == shape.Area():
		return Record{Game: engine.NewDraft(shape, givens), Draft: true, progress: entries}, err
	case err != nil:
		return Record{}, err
	case entries == nil:
		return Record{Game: engine.NewGame(puzzle)}, nil
	}
	var start engine.Step
	for c, entry := range entries {
		if givens[c] != engine.Empty {
			entry = engine.Entry{Digit: givens[c], Marked: entry.Marked, Summed: entry.Summed, Colour: entry.Colour}
		}
		if entry != (engine.Entry{Digit: givens[c]}) {
			start = append(start, engine.Move{Cell: engine.Cell(c), Entry: entry})
		}
	}
	game, err := engine.Resume(puzzle, engine.History{Start: start})
	return Record{Game: game}, err
}

// durationOf reads a time played, and takes what is none for 0.
func durationOf(text string, unit time.Duration) time.Duration {
	const longest = 1000 * time.Hour
	count, err := strconv.ParseFloat(text, 64)
	if err == nil && count > 0 && count < float64(longest/unit) {
		return time.Duration(count * float64(unit))
	}
	return 0
}

// oneLine makes a user's text safe to write: it can neither break its line nor
// steer a terminal.
func oneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text))
}

// marks returns 1 for each marked cell.
func marks(g engine.Game) engine.Grid {
	grid := make(engine.Grid, g.Puzzle().Shape().Area())
	for c := range grid {
		if g.Entry(engine.Cell(c)).Marked {
			grid[c] = 1
		}
	}
	return grid
}

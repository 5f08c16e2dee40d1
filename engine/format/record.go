// Package format holds a puzzle as files have it, and writes it in each format. Package reader reads them.
package format

import (
	"image"
	"strconv"
	"time"

	"tvsudoku/engine"
)

// A Record is a puzzle as a file holds it, with whatever progress came along.
type Record struct {
	Game        engine.Game
	Description string
	Elapsed     time.Duration // time played
	Hints       int           // how many the player took
	Aided       bool          // a number was picked from the possible ones
	Line        int           // where Read found it, counted from 1; in a picture, which of its puzzles
	Listed      bool          // Read found it as a line of a sudoku-list
	Photo       *Photo        // nil unless Read found it in a picture

	// StaleSolution is set if Read found a solution that breaks the givens or the rules, and set it aside.
	StaleSolution bool

	// Draft is set if the givens are not settled, as when they clash. The game is
	// then an engine.NewDraft.
	Draft bool

	progress []engine.Entry // a draft's entries, which Settle restores
	foreign  []string       // fields that other programs added to a sudoku-list line

	mayBeSukaku bool // its notes may be clues, which ResolveCandidates decides
}

// AsDraft returns the record with its givens open to editing. The player's entries are kept aside until Settle.
func (r Record) AsDraft() Record {
	if p := r.Game.Puzzle(); !r.Draft {
		r.progress = EntriesOf(r.Game)
		r.Game, _ = engine.NewDraft(p.Shape(), p.Givens()).WithSolution(p.Solution())
		r.Draft = true
	}
	return r
}

// Progress returns the entries that a draft keeps aside, or nil. Do not change them.
func (r Record) Progress() []engine.Entry { return r.progress }

// Settle makes a draft's numbers the givens, unless they clash. The progress
// that it came with stays in the other cells, and its solution if that still fits.
func (r Record) Settle() (Record, error) {
	shape := r.Game.Puzzle().Shape()
	if len(r.progress) != shape.Area() {
		r.progress = nil
	}
	settled, err := NewRecord(shape, r.Game.Numbers(), r.progress)
	settled.Game, _ = settled.Game.WithSolution(r.Game.Puzzle().Solution())
	r.Game, r.Draft, r.progress = settled.Game, settled.Draft, settled.progress
	return r, err
}

// EntriesOf returns what the player has in each cell.
func EntriesOf(g engine.Game) (entries []engine.Entry) {
	for c := range g.Puzzle().Shape().Cells() {
		entries = append(entries, g.Lasting(c))
		if g.Puzzle().IsGiven(c) {
			entries[c].Digit = engine.Empty
		}
	}
	return entries
}

// NewRecord makes a record of givens and the player's entries, which may be nil. Givens that clash make a draft.
func NewRecord(shape *engine.Shape, givens engine.Grid, entries []engine.Entry) (Record, error) {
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
	fresh := engine.NewGame(puzzle)
	for c, entry := range entries {
		untouched := fresh.Lasting(engine.Cell(c))
		if untouched.Digit != engine.Empty {
			entry = entry.OnGiven(untouched.Digit)
		}
		if entry != untouched {
			start = append(start, engine.Move{Cell: engine.Cell(c), Entry: entry})
		}
	}
	game, err := engine.Resume(puzzle, engine.History{Start: start})
	return Record{Game: game}, err
}

// DurationOf reads a time played. It returns 0 for a text that is no plausible time.
func DurationOf(text string, unit time.Duration) time.Duration {
	const longest = 1000 * time.Hour
	count, err := strconv.ParseFloat(text, 64)
	if err == nil && count > 0 && count < float64(longest/unit) {
		return time.Duration(count * float64(unit))
	}
	return 0
}

// ResultOf pairs a record with its error.
func ResultOf(r Record, err error) Result { return Result{r, err} }

// A Result is a puzzle that was read, or what is wrong with it.
type Result struct {
	Record
	Err error
}

// At returns the result with the line where it was found.
func (r Result) At(line int) Result {
	r.Line = line
	return r
}

// A Photo is what a record keeps of the picture that it was read from. It is never stored.
type Photo struct {
	Straight     *image.Gray   // the grid alone, upright and square, from border to border
	Doubtful     []engine.Cell // whose numbers may be misread
	MayBeVariant bool          // it has marks that a classic puzzle has not, or clear numbers without one solution
}

// InDoubt reports whether the player should compare the reading with the picture. A nil Photo is not.
func (p *Photo) InDoubt() bool { return p != nil && (len(p.Doubtful) > 0 || p.MayBeVariant) }

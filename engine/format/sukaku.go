package format

import (
	"context"
	"errors"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/rules"
	"tvsudoku/engine/worklimit"
)

// WithCandidatesAsClues makes a Sukaku of a game whose givens have several solutions, if its notes leave one.
func WithCandidatesAsClues(r Record) Record {
	puzzle := r.Game.Puzzle()
	shape, givens, entries := puzzle.Shape(), puzzle.Givens(), EntriesOf(r.Game)
	if !shape.Plain() || notation.IsQuicklySolved(puzzle) {
		return r
	}
	var clues []engine.Rule
	for c, entry := range entries {
		clue := engine.Rule{Kind: rules.OneOf, Cells: []engine.Cell{engine.Cell(c)}}
		for d := range entry.Notes.All() {
			clue.Values = append(clue.Values, int64(d))
		}
		if len(clue.Values) > 0 && len(clue.Values) < shape.Size() {
			clues = append(clues, clue)
		}
		entries[c].Notes = 0
	}
	limited, err := engine.NewShape(shape.Size(), nil, clues...)
	if err != nil || clues == nil {
		return r
	}
	sukaku, err := NewRecord(limited, givens, entries)
	if err != nil {
		return r
	}
	if puzzle.GivensCount() == 0 { // without its candidates it is no puzzle at all
		r.Game = sukaku.Game
		return r
	}
	// A puzzle that is too hard to check counts as a Sukaku, since it has several solutions without its notes.
	const limit worklimit.Limit = 2000
	unique, err := sukaku.Game.Puzzle().Unique(worklimit.With(context.Background(), limit))
	if unique || errors.Is(err, context.DeadlineExceeded) {
		r.Game = sukaku.Game
	}
	return r
}

// RecordOfCandidates makes a record of a classic grid that lists each cell's candidates.
func RecordOfCandidates(cells []notation.Cell) (Record, error) {
	r, err := RecordOfCells(cells, true, engine.Classic())
	if err != nil {
		return r, err
	}
	return WithCandidatesAsClues(r), nil
}

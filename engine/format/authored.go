package format

import (
	"context"

	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/fpuzzles"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudokumaker"
)

// RecordOfFPuzzles returns a document's puzzle.
func RecordOfFPuzzles(ctx context.Context, document fpuzzles.Document) (Record, error) {
	p, err := document.Read(ctx)
	if err != nil {
		return Record{}, err
	}
	return recordOfAuthored(ctx, p)
}

// RecordOfSudokuMaker returns the puzzle of a document's JSON.
func RecordOfSudokuMaker(ctx context.Context, document []byte) (Record, error) {
	p, err := sudokumaker.Read(ctx, document)
	if err != nil {
		return Record{}, err
	}
	return recordOfAuthored(ctx, p)
}

func recordOfAuthored(ctx context.Context, p authored.Puzzle) (Record, error) {
	r, err := NewRecord(p.Shape, p.Givens, p.Entries)
	r.Description = notation.OneLine(p.Description)
	r.StaleSolution = p.Stale
	return r.WithSolution(ctx, p.Solution), err
}

package format

import (
	"context"

	"tvsudoku/engine"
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

// RecordOfCells sorts a grid's cells into givens, the player's numbers and notes.
func RecordOfCells(cells []notation.Cell, candidates bool, shape *engine.Shape) (Record, error) {
	givens, entries := make(engine.Grid, len(cells)), make([]engine.Entry, len(cells))
	for c, t := range cells {
		entries[c].Notes = t.Notes
		switch {
		case t.Digits == 0:
		case t.Group || candidates && !t.User && notation.StillListed(cells, engine.Cell(c), shape):
			entries[c].Notes = t.Digits
		case t.User || t.Starred && !candidates:
			entries[c].Digit = t.Digits.Lowest()
		default:
			givens[c] = t.Digits.Lowest()
		}
	}
	return NewRecord(shape, givens, entries)
}

// RecordOfJigsaw makes a record of givens and a label for each cell's region.
func RecordOfJigsaw(givens, regions engine.Grid) (Record, error) {
	shape, err := notation.JigsawShape(regions)
	if err != nil {
		return Record{}, err
	}
	return NewRecord(shape, givens, nil)
}

// RecordOfSymbols makes a record of a plain puzzle's cells, in any alphabet.
func RecordOfSymbols(symbols []string, size int) (Record, error) {
	shape, err := notation.UsualShape(size)
	if err != nil {
		return Record{}, err
	}
	givens, err := notation.GridOfSymbols(symbols, size)
	if err != nil {
		return Record{}, err
	}
	return NewRecord(shape, givens, nil)
}

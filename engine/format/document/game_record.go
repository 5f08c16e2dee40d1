package document

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// withOwners returns the game with its masks applied to its cells.
func (g game) withOwners(ctx context.Context) game {
	numbers := g.numbers()
	g.cells = slices.Clone(g.cells)
	for _, part := range g.parts {
		if part.role == maskRole && g.flaw == nil && len(part.cells) == len(numbers) {
			g.flaw = part.markOwners(ctx, g.cells, numbers)
		}
	}
	return g
}

// record reads the board, with the other boards of its game and with what the object around them says.
func (b board) record(parts []board, parent *parentInfo) (format.Record, error) {
	shape, err := b.shape(parts, parent)
	if err != nil {
		return format.Record{}, err
	}
	givens, err := notation.GridOfSymbols(b.symbols(), b.size())
	if err != nil {
		return format.Record{}, err
	}
	entries := b.takeEntries(givens, shape)
	if parent.killer != nil && !slices.Contains(givens, engine.Empty) { // the cages alone are the puzzle
		clear(givens)
	}
	for c, notes := range parent.notes[len(entries)] {
		entries[c].Notes |= notes
	}
	for _, part := range parts {
		if part.role == numbersRole && !part.isRegionMap() {
			for c, d := range part.numbers() {
				entries[c].Digit = max(d, entries[c].Digit)
				entries[c].Notes |= part.cells[c].notes
			}
		}
	}
	if !slices.ContainsFunc(entries, func(e engine.Entry) bool { return e != engine.Entry{} }) {
		return format.NewRecord(shape, givens, nil)
	}
	return format.WithCandidatesAsClues(format.NewRecord(shape, givens, entries))
}

// takeEntries removes from numbers those that are no givens, and returns the player's entries.
// A solver's numbers are dropped, and so are the player's if they complete the solution.
func (b board) takeEntries(numbers engine.Grid, shape *engine.Shape) []engine.Entry {
	lowest, highest := setter, solver
	for c, cell := range b.cells {
		if numbers[c] != engine.Empty {
			lowest, highest = min(lowest, cell.owner), max(highest, cell.owner)
		}
	}
	isSolution := namesSolution(b.key)
	if lowest != solver && lowest != highest && !slices.Contains(numbers, engine.Empty) && !b.isPlayed() {
		_, err := engine.NewPuzzle(shape, numbers)
		isSolution = err == nil
	}
	entries := make([]engine.Entry, len(numbers))
	for c, cell := range b.cells {
		entries[c].Notes = cell.notes
		if cell.owner == highest {
			continue
		}
		if cell.owner != solver && !isSolution {
			entries[c].Digit = numbers[c]
		}
		numbers[c] = engine.Empty
	}
	return entries
}

// shape returns the board's size, regions and cages.
func (b board) shape(parts []board, parent *parentInfo) (*engine.Shape, error) {
	if parent.killer != nil {
		parent.killer.isUsed = true
	}
	if b.flaw != nil {
		return nil, b.flaw
	}
	if b.size() == 0 {
		return nil, notation.WrongCount(len(b.cells), engine.Classic())
	}
	shape, err := notation.UsualShape(b.size())
	if err != nil {
		return nil, err
	}
	var regions engine.Grid
	if labelled := (board{cells: cellsOfSymbols(b.labels(regionKeys...))}); notation.IsRegionMap(labelled.numbers()) {
		regions = labelled.numbers()
	}
	for _, part := range parts {
		if len(part.cells) != len(b.cells) {
			return nil, notation.WrongCount(len(part.cells), shape)
		}
		if part.isRegionMap() {
			regions = part.numbers()
		}
	}
	err = parent.checkRules(b, regions != nil)
	if err == nil && regions != nil {
		shape, err = notation.JigsawShape(regions)
	}
	if err != nil || parent.killer == nil {
		return shape, err
	}
	cages, err := parent.killer.rules(b.size())
	if err != nil {
		return nil, err
	}
	return shape.WithRules(cages...)
}

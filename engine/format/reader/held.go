package reader

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// heldGrids are the last grids. The next grid may be their regions, their candidates, the puzzle that they solve,
// or the [State] of a [Puzzle].
type heldGrids struct {
	grids      []format.Result // a puzzle, and perhaps the same with more numbers
	inSections bool            // the puzzle stood below [Puzzle]
	hadPair    bool            // the input has had two grids for one puzzle
}

func (h *heldGrids) puzzle() engine.Puzzle { return h.grids[0].Game.Puzzle() }

// numbersOf returns nil unless the result is a whole grid, even one with clashes.
func numbersOf(result format.Result) engine.Grid {
	if result.Game.Puzzle().Shape() == nil {
		return nil
	}
	return result.Game.Numbers()
}

// hasOnePuzzle reports whether just one grid is held, and is good.
func (h *heldGrids) hasOnePuzzle() bool { return len(h.grids) == 1 && h.grids[0].Err == nil }

// hasRegionsIn reports whether the next grid is a map of the last one's regions.
func (h *heldGrids) hasRegionsIn(next format.Result) bool {
	if len(h.grids) == 0 || !next.Draft || !notation.IsRegionMap(numbersOf(next)) {
		return false
	}
	return len(numbersOf(h.grids[len(h.grids)-1])) == len(numbersOf(next))
}

// addRegions makes a jigsaw of the last grid, and returns what is wrong with it.
func (h *heldGrids) addRegions(regions format.Result) error {
	last := &h.grids[len(h.grids)-1]
	jigsaw, err := format.RecordOfJigsaw(numbersOf(*last), numbersOf(regions))
	jigsaw.Line, jigsaw.Description = last.Line, last.Description
	*last = format.ResultOf(jigsaw, err)
	h.hadPair = true
	return err
}

func (h *heldGrids) isSolutionOf(next format.Result) bool {
	return h.hasOnePuzzle() && next.Err == nil && notation.Completes(h.puzzle(), next.Game.Puzzle())
}

// mayHaveNumbersIn reports whether the next grid may be the held puzzle with the player's numbers.
func (h *heldGrids) mayHaveNumbersIn(next format.Result) bool {
	return h.hasOnePuzzle() && !h.inSections && notation.Extends(numbersOf(next), h.puzzle().Givens())
}

// takeGame returns the held puzzle as one game with the player's entries, and holds nothing more.
func (h *heldGrids) takeGame(entries []engine.Entry) (format.Record, error) {
	played, err := format.WithCandidatesAsClues(format.NewRecord(h.puzzle().Shape(), h.puzzle().Givens(), entries))
	played.Line, played.Description = h.grids[0].Line, h.grids[0].Description
	h.grids = nil
	return played, err
}

// hasCandidatesIn reports whether some cells are the candidates of the held game, as HoDoKu
// and Simple Sudoku write them below its givens and its numbers.
func (h *heldGrids) hasCandidatesIn(cells []notation.Cell) bool {
	if len(h.grids) == 0 || h.grids[0].Err != nil {
		return false
	}
	numbers := numbersOf(h.grids[len(h.grids)-1])
	isSolved := len(h.grids) == 2 && !notation.IsFull(h.puzzle()) && !slices.Contains(numbers, engine.Empty)
	agrees := func(d engine.Digit, t notation.Cell) bool {
		return d == engine.Empty || t.Digits == d.Set()
	}
	return (notation.HasGroups(cells) || isSolved) && slices.EqualFunc(numbers, cells, agrees)
}

func (h *heldGrids) entriesWith(cells []notation.Cell) []engine.Entry {
	entries := make([]engine.Entry, len(cells))
	for c, d := range numbersOf(h.grids[len(h.grids)-1]) {
		isPlaced := len(h.grids) == 1 && cells[c].Digits.Len() == 1 &&
			!notation.StillListed(cells, engine.Cell(c), h.puzzle().Shape())
		switch {
		case d != engine.Empty:
			entries[c].Digit = d
		case isPlaced:
			entries[c].Digit = cells[c].Digits.Lowest()
		default:
			entries[c].Notes = cells[c].Digits
		}
	}
	return entries
}

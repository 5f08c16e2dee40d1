package document

import (
	"context"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

// The words by which a mask's key tells which cells it marks.
var (
	marksGivens = slices.Concat(setterFlags, shownFlags)
	marksOthers = slices.Concat(playerFlags, solverFlags, []string{"edit", "hide", "blank", "empty", "hole", "removed"})
)

// namesMask reports whether a key says which cells its mask marks.
func namesMask(key string) bool {
	return (containsAny(key, marksGivens) || containsAny(key, marksOthers)) && !containsAny(key, notesWords)
}

func isSetFlag(symbol string) bool { return symbol == "1" || strings.EqualFold(symbol, "true") }

func isClearFlag(symbol string) bool {
	return symbol == "" || symbol == "0" || strings.EqualFold(symbol, "false")
}

// isMask reports whether the board has a flag for each cell, of which some are set.
func (b board) isMask() bool {
	isNoFlag := func(cell writtenCell) bool { return !isSetFlag(cell.symbol) && !isClearFlag(cell.symbol) }
	isSet := func(cell writtenCell) bool { return isSetFlag(cell.symbol) }
	return !slices.ContainsFunc(b.cells, isNoFlag) && slices.ContainsFunc(b.cells, isSet)
}

// listedMask makes a mask of a member that lists the given cells, or the others.
func listedMask(n *tree.Node, size int) (mask board, ok bool) {
	if len(n.Children) < size || !namesMask(n.Key()) {
		return board{}, false
	}
	positions := positionsIn(n)
	if positions == nil {
		return board{}, false
	}
	cells, isSure := cellsAt(positions, size)
	mask = board{node: n, key: n.Key(), cells: slices.Repeat([]writtenCell{{symbol: "0"}}, size*size), role: maskRole}
	for _, c := range cells {
		mask.cells[c].symbol = "1"
	}
	return mask, isSure
}

// markOwners applies a mask to a grid's cells.
func (b board) markOwners(ctx context.Context, cells []writtenCell, numbers engine.Grid) error {
	isGiven := isSetFlag
	switch {
	case !namesMask(b.key):
		var err error
		isGiven, err = b.flagOfGivens(ctx, numbers)
		if err != nil {
			return err
		}
	case !containsAny(b.key, marksGivens):
		isGiven = isClearFlag
	}
	for c, flag := range b.cells {
		if isGiven(flag.symbol) {
			cells[c].owner = setter
		}
	}
	return nil
}

// flagOfGivens decides whether a mask's set or clear flags mark the givens, when its key does not say. The givens
// include no blank cell. In a full grid they are at most two fifths of the cells, and have one solution.
func (b board) flagOfGivens(ctx context.Context, numbers engine.Grid) (func(string) bool, error) {
	shape, err := notation.UsualShape(b.size())
	if err != nil {
		return nil, err
	}
	for _, isGiven := range []func(string) bool{isSetFlag, isClearFlag} {
		givens, count, hasBlank := make(engine.Grid, len(numbers)), 0, false
		for c, flag := range b.cells {
			if isGiven(flag.symbol) {
				givens[c], hasBlank = numbers[c], hasBlank || numbers[c] == engine.Empty
				count++
			}
		}
		if hasBlank || count == 0 {
			continue
		}
		if slices.Contains(numbers, engine.Empty) {
			return isGiven, nil
		}
		puzzle, err := engine.NewPuzzle(shape, givens)
		if err == nil && 5*count <= 2*len(numbers) && notation.HasOneSolution(ctx, puzzle) {
			return isGiven, nil
		}
	}
	return nil, phrase.New("%.40q may mark the givens or the other cells; name it \"given\" or \"editable\"", b.node.Name)
}

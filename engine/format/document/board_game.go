package document

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
)

// A boardGame is a puzzle's board with the others that belong to it.
type boardGame struct {
	board
	parts []board // its numbers in play, its regions, or which cells are given
}

// numbers returns nil for a board that has a fault.
func (b board) numbers() engine.Grid {
	grid, _ := notation.GridOfSymbols(b.symbols(), notation.SideOf(len(b.cells))) // the record method reports the error
	return grid
}

// isOwnersMask reports whether the board is flags that tell which cells are given.
func (b board) isOwnersMask() bool {
	return ownerByFlag(b.key, true) != unknownOwner && isMask(b.symbols())
}

func hasNumbers(b board) bool {
	return !notation.IsBlankRow(b.symbols()) && !namesSolution(b.key) && !notation.IsRegionMap(b.numbers())
}

// gamesOf sorts the boards of one object into games, and leaves out solutions.
func gamesOf(boards []board) (games []boardGame) {
	const mostOfOneGame = 6
	var open, accessories []board
	anyNumbers := len(boards) > 1 && slices.ContainsFunc(boards, hasNumbers)
	for _, b := range boards {
		switch {
		case len(boards) == 1:
			open = boards
		case namesSolution(b.key), anyNumbers && notation.IsBlankRow(b.symbols()):
		case b.isOwnersMask(), notation.IsRegionMap(b.numbers()):
			accessories = append(accessories, b)
		default:
			open = append(open, b)
		}
	}
	isPart := make([]bool, len(open))
	parts := make([][]board, len(open))
	for i, b := range open {
		for j, other := range open[:min(len(open), mostOfOneGame)] {
			if len(open) <= mostOfOneGame && i != j && !isPart[i] && !isPart[j] && other.isPlayOf(b) {
				parts[i], isPart[j] = append(parts[i], other), true
			}
		}
	}
	for i, b := range open {
		if !isPart[i] {
			games = append(games, boardGame{b, slices.Concat(accessories, parts[i])})
		}
	}
	return games
}

// isPlayOf reports whether a board is a later state of another, or the same again.
func (b board) isPlayOf(puzzle board) bool {
	numbers, givens := b.numbers(), puzzle.numbers()
	isPlayed := containsAny(b.key, progressWords) && !containsAny(b.key, startWords)
	switch {
	case numbers == nil || len(numbers) != len(givens):
		return false
	case b.key == puzzle.key:
		return false
	case isPlayed && !containsAny(puzzle.key, progressWords):
		return true // it may have the player's numbers alone
	case !slices.Contains(numbers, engine.Empty) && !isPlayed:
		return false // a solution
	}
	keysSaySo := isPlayed || containsAny(puzzle.key, givensWords)
	return slices.Equal(numbers, givens) || keysSaySo && notation.Extends(numbers, givens)
}

// record reads the board with the other boards of its game, and with the notes that the holder may have.
func (b board) record(parts []board, holder *tree.Node) (format.Record, error) {
	size := notation.SideOf(len(b.cells))
	if b.flaw != nil {
		return format.Record{}, b.flaw
	}
	if size == 0 {
		return format.Record{}, notation.WrongCount(len(b.cells), engine.Classic())
	}
	shape, err := notation.UsualShape(size)
	if err != nil {
		return format.Record{}, err
	}
	givens, err := notation.GridOfSymbols(b.symbols(), size)
	if err != nil {
		return format.Record{}, err
	}
	cells, entries := slices.Clone(b.cells), make([]engine.Entry, len(givens))
	for _, part := range parts {
		switch numbers := part.numbers(); {
		case len(part.cells) != len(cells):
			return format.Record{}, notation.WrongCount(len(part.cells), shape)
		case part.isOwnersMask():
			part.markOwners(cells)
		case notation.IsRegionMap(numbers):
			shape, err = notation.JigsawShape(numbers)
		default:
			for c, d := range numbers {
				entries[c] = engine.Entry{Digit: max(d, entries[c].Digit), Notes: part.cells[c].notes}
			}
		}
		if err != nil {
			return format.Record{}, err
		}
	}
	anyGiven := slices.ContainsFunc(cells, func(cell writtenCell) bool { return cell.owner == setter })
	notes := notesBeside(holder, size)
	for c, cell := range cells {
		entries[c].Notes |= cell.notes | notes[c]
		if anyGiven && cell.owner != setter && givens[c] != engine.Empty {
			entries[c].Digit, givens[c] = givens[c], engine.Empty
		}
	}
	if !slices.ContainsFunc(entries, func(e engine.Entry) bool { return e != engine.Entry{} }) {
		return format.NewRecord(shape, givens, nil)
	}
	return format.WithCandidatesAsClues(format.NewRecord(shape, givens, entries))
}

// markOwners applies a mask of the given cells, or of the others.
func (b board) markOwners(cells []writtenCell) {
	for c, flag := range b.symbols() {
		if ownerByFlag(b.key, flag == "true" || flag == "1") == setter {
			cells[c].owner = setter
		}
	}
}

// notesBeside returns each cell's notes from a member that lists them by cell or by row.
func notesBeside(holder *tree.Node, size int) []engine.DigitSet {
	notes := make([]engine.DigitSet, size*size)
	for _, member := range holder.Children {
		items := member.Items()
		if len(items) < size || !containsAny(member.Key(), notesWords) {
			continue
		}
		if len(items) == size {
			items = nil
			for _, row := range member.Items() {
				items = append(items, row.Items()...)
			}
		}
		if len(items) == len(notes) {
			for c, item := range items {
				notes[c] |= notesOf(item)
			}
		}
	}
	return notes
}

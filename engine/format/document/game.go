package document

import (
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
)

// A game is a puzzle's board with the others that belong to it.
type game struct {
	board
	parts []board // its numbers in play, its regions, or which cells are given
}

func (b board) isRegionMap() bool { return b.role == numbersRole && notation.IsRegionMap(b.numbers()) }

// gamesOf groups the members of one object into games, and leaves out solutions. The members in others belong to no game.
func gamesOf(members []board) (games []game, others map[*tree.Node]bool) {
	var open, solutions, blanks, masks, regions []board
	others = map[*tree.Node]bool{}
	for _, b := range members {
		switch {
		case b.role == noRole:
			others[b.node] = true
		case b.role == maskRole:
			masks = append(masks, b)
		case namesSolution(b.key):
			solutions = append(solutions, b)
		case notation.IsBlankRow(b.symbols()):
			blanks = append(blanks, b)
		case b.isRegionMap():
			regions = append(regions, b)
		default:
			open = append(open, b)
		}
	}
	if grids := slices.Concat(open, solutions); len(grids) > 0 {
		for _, b := range members {
			if mask, ok := listedMask(b.node, grids[0].size()); b.role == noRole && ok {
				masks = append(masks, mask)
			}
		}
	}
	switch {
	case len(open) > 0:
	case len(masks) > 0 && len(solutions) > 0:
		open = solutions
	case len(blanks) > 0:
		open = blanks
	case len(solutions) == 1: // it may have blanks after all
		open = solutions
	}
	games = groupIntoGames(open)
	for _, parts := range [][]board{masks, regions} {
		for i, part := range parts {
			others[part.node] = !attach(games, part, i, len(parts))
		}
	}
	return games, others
}

// attach adds the ith of count masks or region maps to the games that it is for, and reports whether there are any.
func attach(games []game, part board, i, count int) (isAttached bool) {
	switch {
	case count == len(games):
		games = games[i : i+1]
	case count > 1 && len(games) > 1:
		return false
	}
	for i, g := range games {
		mayMarkGivens := namesMask(part.key) || strings.Contains(part.key, "mask") || g.isFull()
		if part.role != maskRole || mayMarkGivens {
			games[i].parts = append(g.parts, part)
			isAttached = true
		}
	}
	return isAttached
}

// groupIntoGames makes a game of each board, unless it is a later state or the solution of another.
func groupIntoGames(open []board) (games []game) {
	const mostOfOneGame = 6
	isPart := make([]bool, len(open))
	parts := make([][]board, len(open))
	for i, b := range open {
		for j, other := range open[:min(len(open), mostOfOneGame)] {
			switch {
			case len(open) > mostOfOneGame, i == j, isPart[i], isPart[j], b.key == other.key:
			case other.isLaterStateOf(b):
				parts[i], isPart[j] = append(parts[i], other), true
			case other.isFull() && !b.isFull() && b.numbers() != nil && notation.Extends(other.numbers(), b.numbers()):
				isPart[j] = true
			}
		}
	}
	for i, b := range open {
		if !isPart[i] {
			games = append(games, game{b, parts[i]})
		}
	}
	return games
}

func (b board) isPlayed() bool {
	return containsAny(b.key, progressWords) && !containsAny(b.key, startWords)
}

// isLaterStateOf reports whether a board is a later state of another, or the same again.
func (b board) isLaterStateOf(puzzle board) bool {
	numbers, givens := b.numbers(), puzzle.numbers()
	switch {
	case numbers == nil || len(numbers) != len(givens):
		return false
	case b.isPlayed() && !containsAny(puzzle.key, progressWords):
		return true // it may have the player's numbers alone
	case !slices.Contains(numbers, engine.Empty) && !b.isPlayed():
		return false // a solution
	}
	keysSaySo := b.isPlayed() || containsAny(puzzle.key, givensWords)
	return slices.Equal(numbers, givens) || keysSaySo && notation.Extends(numbers, givens)
}

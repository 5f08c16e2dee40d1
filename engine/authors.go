package engine

import "slices"

// An Author tells apart the people who play on one board. They count from 0.
type Author uint16

// PlacedBy returns who put a cell's number there. A number that an undo has brought back is its first author's.
// It reports false for an empty cell, a given, and a number that is older than the history.
func (g Game) PlacedBy(c Cell) (Author, bool) {
	if g.entries()[c].Digit == Empty || g.IsGiven(c) {
		return 0, false
	}
	for i := g.now - 1; i >= 0; i-- {
		if g.changedBy(i, c).Digit == Empty {
			continue
		}
		first := g.changes[i].step[0]
		if first.Undoes == 0 {
			return first.Author, true
		}
		i -= int(first.Undoes)
	}
	return 0, false
}

// HasStepsBy reports whether an author is in the history.
func (g Game) HasStepsBy(a Author) bool {
	return slices.ContainsFunc(g.changes, func(c change) bool { return c.step[0].Author == a })
}

// UndoOwn takes back an author's last step of which anything is left, as a new step.
// What others have written since stays.
func (g Game) UndoOwn(a Author) (next Game, at Cell, changed bool) {
	for i := g.lastStepBy(a, g.now); i >= 0; i = g.lastStepBy(a, i) {
		if undoes := g.changes[i].step[0].Undoes; undoes > 0 {
			i -= int(undoes)
		} else if next, at, changed = g.revert(i); changed {
			return next, at, true
		}
	}
	return g, 0, false
}

// UndoLast is UndoOwn for an author's very last step, and no earlier one.
func (g Game) UndoLast(a Author) Game {
	if i := g.lastStepBy(a, g.now); i >= 0 {
		g, _, _ = g.revert(i)
	}
	return g
}

// RedoOwn takes back an author's last UndoOwn, unless they have made a move since.
func (g Game) RedoOwn(a Author) (next Game, at Cell, changed bool) {
	for i := g.lastStepBy(a, g.now); i >= 0; i = g.lastStepBy(a, i) {
		switch first := g.changes[i].step[0]; {
		case first.Redoes > 0:
			i -= int(first.Redoes)
		case first.Undoes == 0:
			return g, 0, false
		default:
			if next, at, changed = g.revert(i); changed {
				return next, at, true
			}
		}
	}
	return g, 0, false
}

// SparingOthers returns an author's moves without their changes to what someone else has written last.
func (g Game) SparingOthers(a Author, moves []Move) []Move {
	theirs := g.writtenByOthers(a, 0)
	moves = slices.Clone(moves)
	for i, m := range moves {
		moves[i].Entry = m.Entry.taking(g.Lasting(m.Cell), theirs[m.Cell])
	}
	return moves
}

// lastStepBy returns the index of an author's last step before another, or a negative one.
func (g Game) lastStepBy(a Author, before int) int {
	i := before - 1
	for i >= 0 && g.changes[i].step[0].Author != a {
		i--
	}
	return i
}

// revert takes a step back by a new one. It spares the parts of cells that have changed since.
func (g Game) revert(i int) (next Game, at Cell, changed bool) {
	step, back := g.changes[i].step, g.changes[i].back
	move := Move{Author: step[0].Author, Undoes: uint16(g.now - i)}
	if step[0].Undoes > 0 {
		move.Undoes, move.Redoes = 0, move.Undoes
	}
	theirs := g.writtenByOthers(move.Author, i)
	var moves []Move
	for j, m := range step {
		present := g.Lasting(m.Cell)
		own := g.changedAt(i, j).without(difference(present, m.Entry)).without(theirs[m.Cell])
		move.Cell, move.Entry = m.Cell, present.taking(back[j].Entry, own)
		moves = append(moves, move)
	}
	next, changed = g.Play(moves...)
	if !changed {
		return g, 0, false
	}
	return next, next.changes[next.now-1].step[0].Cell, true
}

// writtenByOthers returns, by cell, the parts that were last written by others than an author, from one step on.
// What they have undone does not count.
func (g Game) writtenByOthers(a Author, from int) []entryMask {
	theirs, own := make([]entryMask, len(g.entries())), make([]entryMask, len(g.entries()))
	undoneBy := map[int]int{}
	for i := g.now - 1; i >= from; i-- {
		step := g.changes[i].step
		if step[0].Undoes > 0 {
			undoneBy[i-int(step[0].Undoes)] = i
			continue
		}
		winner, loser := theirs, own
		if step[0].Author == a {
			winner, loser = own, theirs
		}
		for j, m := range step {
			written := g.changedAt(i, j).without(loser[m.Cell])
			if undo, isUndone := undoneBy[i]; isUndone {
				written = written.without(g.changedBy(undo, m.Cell))
			}
			winner[m.Cell] = winner[m.Cell].with(written)
		}
	}
	return theirs
}

// changedBy returns the parts of a cell that a step has changed.
func (g Game) changedBy(i int, c Cell) entryMask {
	if j := slices.IndexFunc(g.changes[i].step, func(m Move) bool { return m.Cell == c }); j >= 0 {
		return g.changedAt(i, j)
	}
	return entryMask{}
}

// changedAt returns the parts that one move of a step has changed.
func (g Game) changedAt(i, j int) entryMask {
	move := g.changes[i].step[j]
	changed := difference(move.Entry, g.changes[i].back[j].Entry)
	if g.puzzle.IsGiven(move.Cell) { // a move has the given as its digit, and the board has Empty
		changed.Digit = Empty
	}
	return changed
}

package play

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/setup/store"
)

// advance is the one way in which the board changes.
func (g *Game) advance(board engine.Game, cursor engine.Cell) {
	solvedNow := board.Solved() && !g.Board().Solved()
	g.noteStall(board)
	g.session.Game, g.session.Cursor = board, cursor
	g.followCursor()
	g.takeBackResets(func(r store.Reset) bool { return r.Step > g.stepsMade() })
	g.hub.SetProblems(hub.PuzzleTopic)
	g.Autosave.gameChanged()
	if solvedNow {
		g.finish()
	}
}

// Play makes moves as one step.
func (g *Game) Play(moves ...engine.Move) (changed bool) {
	before, mistakes := g.Here(), len(g.Mistakes())
	board, changed := g.Board().Play(moves...)
	if !changed {
		return false
	}
	g.advance(board, before.Cell)
	if len(g.Mistakes()) > mistakes {
		g.CountHint()
	}
	if d := board.Entry(before.Cell).Digit; d != before.Digit && d != engine.Empty && !board.Solved() {
		g.OnPlaced(before.Cell)
	}
	return true
}

// playEverywhere changes any cells in one step. It starts at the cursor, which
// so stays in place when the step is undone, if its cell changes.
func (g *Game) playEverywhere(change func(*engine.Move)) (changed bool) {
	var moves []engine.Move
	for c := range g.Shape().Cells() {
		move := engine.Move{Cell: c, Entry: g.Board().Entry(c)}
		change(&move)
		moves = append(moves, move)
	}
	cursor := g.session.Cursor
	return g.Play(slices.Concat(moves[cursor:], moves[:cursor])...)
}

// MoveCursor puts it on a cell.
func (g *Game) MoveCursor(to engine.Cell) {
	if to != g.session.Cursor {
		g.session.Cursor = to
		g.followCursor()
		g.Autosave.cursorMoved()
	}
}

// Here returns the move that would leave the cursor's cell as it is.
func (g *Game) Here() engine.Move {
	return engine.Move{Cell: g.session.Cursor, Entry: g.Board().Entry(g.session.Cursor)}
}

// OnGiven reports whether the cursor's cell cannot change.
func (g *Game) OnGiven() bool { return g.Board().Puzzle().IsGiven(g.session.Cursor) }

// Enter puts a number in the cursor's cell, in notes mode too.
func (g *Game) Enter(d engine.Digit) {
	move := g.Here()
	move.Digit = d
	g.Play(move)
}

// ToggleMark marks or unmarks the cursor's cell.
func (g *Game) ToggleMark() {
	move := g.Here()
	move.Marked = !move.Marked
	g.Play(move)
}

// NextCell goes to the next empty cell with the fewest possible numbers.
func (g *Game) NextCell() { g.MoveCursor(g.Board().NextCell(g.session.Cursor)) }

// NextNumber sets the next higher possible number.
func (g *Game) NextNumber() {
	next := g.Board().NextNumber(g.session.Cursor)
	if next != engine.Empty && !g.OnGiven() {
		g.CountAid()
	}
	g.Enter(next)
}

// Undo takes back a step.
func (g *Game) Undo() { g.undoOrRedo(g.Board().Undo, locale.NothingToUndo) }

// Redo repeats one.
func (g *Game) Redo() { g.undoOrRedo(g.Board().Redo, nothingToRedoText) }

func (g *Game) undoOrRedo(step func() (engine.Game, engine.Cell, bool), atTheEnd locale.Message) {
	board, at, changed := step()
	if changed {
		g.advance(board, at)
	} else {
		g.hub.Notify(atTheEnd.Say())
	}
}

// Remember returns the way back to the present board, which leaves nothing to redo.
func (g *Game) Remember() (restore func()) {
	session := g.session
	board := g.Board()
	return func() { session.Game = board }
}

// SetCheckpoint keeps the present board to return to.
func (g *Game) SetCheckpoint() {
	g.session.Checkpoint = new(g.Board())
	g.session.Resets = slices.Clone(g.session.Resets)
	for i := range g.session.Resets {
		g.session.Resets[i].Checkpointed = false
	}
	g.Autosave.gameChanged()
	g.hub.Notify(checkpointSetText.Say())
}

// ToCheckpoint returns to it, as one step.
func (g *Game) ToCheckpoint() {
	checkpoint := g.session.Checkpoint
	if checkpoint == nil {
		g.hub.Notify(noCheckpointText.Say())
		return
	}
	g.takeBackResets(func(r store.Reset) bool { return r.Checkpointed })
	g.playEverywhere(func(move *engine.Move) { move.Entry = checkpoint.Entry(move.Cell) })
}

package play

import (
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/setup/store"
)

// Undo takes back the last step, or in a joint game the seat's own last one.
// Where seats share a remote it takes back the latest step of any of them, whose seat then has the turn again.
func (s *Seat) Undo() {
	s = s.latestSharer(engine.Game.UndoOwn)
	s.takeTurn()
	s.undoOrRedo(engine.Game.Undo, engine.Game.UndoOwn, locale.NothingToUndo)
}

// Redo takes back an Undo. A number that it brings back passes the turn on again.
func (s *Seat) Redo() {
	s = s.latestSharer(engine.Game.RedoOwn)
	s.takeTurn()
	before := s.match.Board()
	s.undoOrRedo(engine.Game.Redo, engine.Game.RedoOwn, nothingToRedoText)
	if d := s.Here().Digit; d != before.Entry(s.cursor).Digit && d != engine.Empty {
		s.endTurn(d)
	}
}

// latestSharer returns, of the seats that share this one's device, the one whose step to undo or redo is the latest.
func (s *Seat) latestSharer(revert func(engine.Game, engine.Author) (engine.Game, engine.Cell, bool)) *Seat {
	if !s.TakesTurns() {
		return s
	}
	latest, fewest := s, math.MaxInt
	for _, sharer := range s.match.seatsOn(s.Person().Device) {
		board, _, changed := revert(s.match.Board(), sharer.author)
		if !changed {
			continue
		}
		steps := board.History().Steps
		move := steps[len(steps)-1][0]
		if stepsBack := int(max(move.Undoes, move.Redoes)); stepsBack < fewest {
			latest, fewest = sharer, stepsBack
		}
	}
	return latest
}

func (s *Seat) undoOrRedo(
	alone func(engine.Game) (engine.Game, engine.Cell, bool),
	together func(engine.Game, engine.Author) (engine.Game, engine.Cell, bool),
	atTheEnd locale.Message,
) {
	board, at, changed := alone(s.match.Board())
	if s.match.Joint() {
		board, at, changed = together(s.match.Board(), s.author)
	}
	rows, columns, atTip := s.changedAtTip(board)
	switch {
	case !changed:
		s.notify(atTheEnd.Say())
	case atTip: // the pen moves along the stroke that came or went
		s.advance(board, s.cursor)
		s.movePen(rows, columns, false)
	default:
		s.advance(board, at)
	}
}

// Remember returns a function that takes back the seat's next step, if it makes one.
// Outside a joint game, the step also leaves the history.
func (s *Seat) Remember() (restore func()) {
	session, board, steps := s.match.session, s.match.Board(), s.steps
	return func() {
		switch {
		case !s.match.Joint():
			session.Game, _ = board.WithSolution(session.Game.Puzzle().Solution())
		case s.steps > steps:
			session.Game = session.Game.UndoLast(s.author)
		}
	}
}

// SetCheckpoint keeps the present board to return to.
func (m *Match) SetCheckpoint() {
	m.session.Checkpoint = new(m.Board())
	m.session.Resets = slices.Clone(m.session.Resets)
	for i := range m.session.Resets {
		m.session.Resets[i].Checkpointed = false
	}
	m.Autosave.gameChanged()
	m.hub.Notify(checkpointSetText.Say())
}

// ToCheckpoint restores the checkpoint's board, as one step.
func (s *Seat) ToCheckpoint() {
	checkpoint := s.match.session.Checkpoint
	if checkpoint == nil {
		s.notify(noCheckpointText.Say())
		return
	}
	s.match.takeBackResets(func(r store.Reset) bool { return r.Checkpointed })
	if s.match.Joint() && !s.match.isLane {
		s.notify(othersStayText.Say())
	}
	s.playEverywhere(func(move *engine.Move) { move.Entry = checkpoint.Lasting(move.Cell) })
}

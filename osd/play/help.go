package play

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/locale"
)

// CountHint counts help once for each position.
func (m *Match) CountHint() {
	counted := m.lastHinted != nil && m.lastHinted.SameBoard(m.Board())
	if m.session.Finished || counted {
		return
	}
	m.lastHinted = new(m.Board())
	m.session.Hints++
	m.Autosave.gameChanged()
}

// CountAid marks the game as aided, before a number is picked from the possible ones. Undo and Reset leave the
// mark.
func (m *Match) CountAid() {
	if !m.session.Finished && !m.session.Aided {
		m.session.Aided = true
		m.Autosave.gameChanged()
	}
}

// Told records the candidates that a hint said to remove. Removing them by hand then counts as applying the hint.
func (s *Seat) Told(step logic.Step) { s.hintRemovals = step.Remove }

// Apply plays a hint's step. A cell without notes that loses a candidate has its notes filled in, so that the loss
// shows.
func (s *Seat) Apply(step logic.Step) {
	s.MoveCursor(slices.Concat(step.Place, step.Remove)[0].Cell)
	moves := s.everywhere(func(move *engine.Move) {
		for _, c := range step.Place {
			if c.Cell == move.Cell {
				move.Digit = c.Digit
			}
		}
		for _, c := range step.Remove {
			if c.Cell != move.Cell {
				continue
			}
			if (move.Notes|move.Corners)&s.match.Board().Possible(c.Cell) == 0 {
				move.Notes = s.match.allNotes(c.Cell)
			}
			move.Refuted = move.Refuted.With(c.Digit)
			move.Notes = move.Notes.Without(c.Digit)
			move.Corners = move.Corners.Without(c.Digit)
		}
	})
	s.Play(moves...)
}

// WrongCells returns the cells whose number differs from the solution.
func WrongCells(board engine.Game, solution engine.Grid) (wrong []engine.Cell) {
	for c := range board.Puzzle().Shape().Cells() {
		if d := board.Entry(c).Digit; d != engine.Empty && d != solution[c] {
			wrong = append(wrong, c)
		}
	}
	return wrong
}

// Mistakes returns the wrong cells, if the settings show them.
func (m *Match) Mistakes() []engine.Cell {
	if !m.settings.Current().ShowMistakes || m.solution == nil {
		return nil
	}
	return WrongCells(m.Board(), m.solution)
}

// UndoMistakes undoes steps until no number is wrong, so Redo leads back. Wrong
// numbers older than the history are removed. In a joint game the seat's own wrong numbers are, and no others.
func (s *Seat) UndoMistakes(solution engine.Grid) {
	wrong := WrongCells(s.match.Board(), solution)
	if len(wrong) == 0 {
		s.notify(locale.AllRight.Say())
		return
	}
	board, at, undone := s.match.Board().Undo()
	for steps := 1; undone && !s.match.Joint(); steps++ {
		if len(WrongCells(board, solution)) == 0 {
			s.advance(board, at)
			s.notify(stepsUndoneText.Say(steps))
			return
		}
		board, at, undone = board.Undo()
	}
	s.playEverywhere(func(move *engine.Move) {
		if slices.Contains(wrong, move.Cell) {
			move.Digit = engine.Empty
		}
	})
	if left := len(WrongCells(s.match.Board(), solution)); left > 0 {
		s.notify(othersWrongText.Say(left))
		return
	}
	s.notify(wrongRemovedText.Say())
}

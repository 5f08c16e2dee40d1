package play

import (
	"errors"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

// A singlesResult is the result of logic.FinishBySingles for a board.
type singlesResult struct {
	board engine.Game
	step  logic.Step
	err   error
}

// bySingles keeps its last answer, since every view asks for it.
func (m *Match) bySingles() (logic.Step, error) {
	board := m.Board()
	if m.singlesResult == nil || m.singlesResult.board.Puzzle().Shape() != m.Shape() || !m.singlesResult.board.SameBoard(board) {
		step, err := logic.FinishBySingles(board)
		m.singlesResult = &singlesResult{board, step, err}
	}
	return m.singlesResult.step, m.singlesResult.err
}

// isHalfDone reports whether half of the puzzle's empty cells are filled.
func (m *Match) isHalfDone() bool {
	return 2*ToGo(m.Board()) <= m.Shape().Area()-m.Board().Puzzle().GivensCount()
}

// OffersFinish reports whether Finish is worth naming. An easy puzzle has only singles from its start.
func (m *Match) OffersFinish() bool {
	const worthAsking = 3 // cells
	if m.Joint() || ToGo(m.Board()) < worthAsking || !m.isHalfDone() {
		return false
	}
	_, err := m.bySingles()
	return err == nil
}

// Finish fills in the singles as one step if they complete the board, and else says why not. It counts as an aid.
// Before half of the cells are filled it counts as a hint too, or it would set a best time of a second.
func (s *Seat) Finish() {
	m := s.match
	switch step, err := m.bySingles(); {
	case m.Joint():
		s.notify(finishAloneText.Say())
	case ToGo(m.Board()) == 0:
		s.notify(nothingToFillText.Say())
	case errors.Is(err, logic.ErrBeyondSingles):
		s.notify(beyondSinglesText.Say())
	case err != nil:
		m.CountHint()
		s.notify(singlesClashText.Say())
	default:
		if !m.isHalfDone() {
			m.CountHint()
		}
		m.CountAid()
		s.Apply(step)
	}
}

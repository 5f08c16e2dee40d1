package play

import (
	"context"
	"errors"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/worklimit"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
)

// Knowledge says how much the game knows of a puzzle.
type Knowledge uint8

const (
	SomeRules            Knowledge = iota // it cannot tell a win
	SomeRulesAndSolution                  // the author's solution decides what the rules do not
	AllRules                              // they leave one solution
)

// Knowledge may grow while the puzzle is being solved in the background.
func (m *Match) Knowledge() Knowledge {
	switch {
	case m.rulesDecide:
		return AllRules
	case m.solution != nil:
		return SomeRulesAndSolution
	}
	return SomeRules
}

// grade looks for the solution and the level in the background.
func (m *Match) grade() {
	m.stopGrading()
	ctx, cancel := context.WithCancel(m.hub.Context)
	record, puzzle := m.session.Record, m.Board().Puzzle()
	solve := logic.SolverOf(ctx, puzzle)
	m.level = engine.Any
	m.solve, m.solution = solve, puzzle.Solution()
	m.rulesDecide = false
	m.stopGrading = cancel
	m.hub.SetProblems(hub.FaultTopic)
	check := func() (engine.Grid, error) {
		solution, err := solve()
		if err == nil {
			return solution, nil
		}
		return nil, lateFault(ctx, record, err)
	}
	hub.Start(m.hub, hub.Unordered, check, func(solution engine.Grid, fault error) {
		switch {
		case ctx.Err() != nil:
		case solution != nil:
			m.keepSolution(solution)
			m.rate(ctx)
		case errors.Is(fault, worklimit.ErrReached):
			m.hub.Remark(locale.Sentence(fault))
		case fault != nil:
			m.hub.SetProblems(hub.FaultTopic, locale.Sentence(fault)+" "+correctItText.Say())
		}
	})
}

// lateFault returns what the full search has found wrong with a puzzle, unless the quick check at its opening told that.
func lateFault(ctx context.Context, r format.Record, searched error) error {
	if r.Glance(ctx) != nil {
		return nil
	}
	return r.Fault(searched)
}

func (m *Match) rate(ctx context.Context) {
	puzzle := m.Board().Puzzle()
	rate := func() (engine.Level, error) { return logic.LevelOfProper(worklimit.With(ctx, worklimit.Brief), puzzle) }
	hub.Start(m.hub, hub.Unordered, rate, func(level engine.Level, _ error) {
		if ctx.Err() == nil {
			m.level = level
		}
	})
}

// Answer returns a job that finds the winning grid, without a limit on its work. Pass the result to KeepAnswer.
func (m *Match) Answer() func(context.Context) (engine.Grid, error) {
	solve, puzzle := m.solve, m.Board().Puzzle()
	return func(ctx context.Context) (engine.Grid, error) {
		answer, err := solve.Answer(puzzle)
		if errors.Is(err, worklimit.ErrReached) {
			return puzzle.Solve(ctx)
		}
		return answer, err
	}
}

// KeepAnswer stores the result of Answer's job.
func (m *Match) KeepAnswer(answer engine.Grid) {
	if m.solution == nil {
		m.solve = func() (engine.Grid, error) { return answer, nil }
		m.keepSolution(answer)
	}
}

// keepSolution stores the only solution that the rules allow. An annotated puzzle is saved with it, since such a
// puzzle is won only by matching its solution.
func (m *Match) keepSolution(solution engine.Grid) {
	m.rulesDecide = true
	if m.solution != nil {
		return
	}
	m.solution = solution
	m.dropHintSearch() // it may have ended for lack of the solution
	if !m.Shape().Annotated() {
		return
	}
	m.session.Game, _ = m.Board().WithSolution(solution)
	m.Autosave.gameChanged()
	if m.Board().Solved() {
		m.finish(m.Session().Cursors[0])
	}
}

package ui

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
)

// withSolution runs a command that looks at the solution, which counts as a hint.
func withSolution(run func(*Machine, engine.Grid)) func(*Machine) {
	return func(m *Machine) {
		await(m, locale.Thinking, m.session.Game.Puzzle().Solve, func(solution engine.Grid, err error) {
			if err != nil {
				m.failWith(locale.NoHint, err)
				return
			}
			m.countHint()
			run(m, solution)
		})
	}
}

func wrongCells(game engine.Game, solution engine.Grid) (wrong []engine.Cell) {
	for c := range game.Puzzle().Shape().Cells() {
		if d := game.Entry(c).Digit; d != engine.Empty && d != solution[c] {
			wrong = append(wrong, c)
		}
	}
	return wrong
}

func (m *Machine) check(solution engine.Grid) {
	wrong := wrongCells(m.session.Game, solution)
	if len(wrong) == 0 {
		m.notify(locale.AllRight.Say())
		return
	}
	board := boardOf(m.session.Game, m.settings)
	for c := range board.Shape.Cells() {
		if board.Cells[c].Dim = !slices.Contains(wrong, c); !board.Cells[c].Dim {
			board.Cells[c].Tone, board.Cells[c].Incorrect = view.Incorrect, true
		}
	}
	m.open(&menuScreen{
		title: locale.CheckLong, board: &board, cards: []view.Card{{Text: locale.WrongCount.Say(len(wrong))}},
		items: []item{{locale.BeforeMistakeLong, func(m *Machine) { m.undoMistakes(solution) }}, {label: locale.Close}},
	})
}

// undoMistakes undoes steps until no number is wrong, so Redo leads back. Wrong
// numbers older than the history are removed.
func (m *Machine) undoMistakes(solution engine.Grid) {
	wrong := wrongCells(m.session.Game, solution)
	if len(wrong) == 0 {
		m.notify(locale.AllRight.Say())
		return
	}
	game, at, undone := m.session.Game.Undo()
	for steps := 1; undone; steps++ {
		if len(wrongCells(game, solution)) == 0 {
			m.advance(game, at)
			m.notify(locale.StepsUndone.Say(steps))
			return
		}
		game, at, undone = game.Undo()
	}
	m.playEverywhere(func(move *engine.Move) {
		if slices.Contains(wrong, move.Cell) {
			move.Digit = engine.Empty
		}
	})
	m.notify(locale.WrongRemoved.Say())
}

func (m *Machine) reveal() {
	if m.onGiven() {
		m.notify(locale.PadGivenHelp.Say())
		return
	}
	withSolution(func(m *Machine, solution engine.Grid) { m.enter(solution[m.session.Cursor]) })(m)
}

func (m *Machine) showSolution(solution engine.Grid) {
	var moves []engine.Move
	for c, d := range solution {
		moves = append(moves, engine.Move{Cell: engine.Cell(c), Entry: engine.Entry{Digit: d}})
	}
	solved, _ := m.session.Game.Play(moves...)
	board := boardOf(solved, m.settings)
	m.open(&menuScreen{title: locale.Solution, board: &board, narrow: true, dismissal: byAnyKey, items: []item{{label: locale.Close}}})
}

func (m *Machine) setCheckpoint() {
	game := m.session.Game
	m.session.Checkpoint = &game
	m.gameChanged()
	m.notify(locale.CheckpointSet.Say())
}

func (m *Machine) toCheckpoint() {
	if m.session.Checkpoint == nil {
		m.notify(locale.NoCheckpoint.Say())
		return
	}
	m.playEverywhere(func(move *engine.Move) { move.Entry = m.session.Checkpoint.Entry(move.Cell) })
}

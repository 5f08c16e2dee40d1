package macro

import (
	"fmt"
	"slices"

	"tvsudoku/engine"
)

// A target is a cell as Sudoku1 counts them, from 0 and grid by grid, or one of these.
type target int

const (
	allCells      target = -2
	selectedCells target = -3
)

func (p *parser) target() target {
	switch p.peek() {
	case "-2", "-3":
		return target(p.number("CELL", -3, -2))
	}
	return target(p.number("CELL", 0, p.lastCell()))
}

func (r *run) cell(t target) (engine.Cell, error) {
	var cells []engine.Cell
	for grid := range r.shape().Grids() {
		cells = append(cells, r.shape().GridCells(grid)...)
	}
	if int(t) >= len(cells) {
		return 0, fmt.Errorf("this board has the cells 0 to %d, and no %d", len(cells)-1, t)
	}
	return cells[t], nil
}

// selectTarget returns a target's cells. A single one becomes the selection.
func (r *run) selectTarget(t target) ([]engine.Cell, error) {
	switch t {
	case allCells:
		return slices.Collect(r.shape().Cells()), nil
	case selectedCells:
		if len(r.scene.Selection) == 0 {
			r.note("no cell is selected")
		}
		return r.scene.Selection, nil
	}
	c, err := r.cell(t)
	if err != nil {
		return nil, err
	}
	r.scene.Selection = []engine.Cell{c}
	return r.scene.Selection, nil
}

// edit returns the action that writes a number into a target's cells, as one step.
func edit(t target, d engine.Digit, write func(*run, *engine.Move)) action {
	return func(r *run) error {
		if size := r.shape().Size(); int(d) > size {
			return fmt.Errorf("this board has the numbers 1 to %d, and no %d", size, d)
		}
		cells, err := r.selectTarget(t)
		if err != nil {
			return err
		}
		var moves []engine.Move
		for _, c := range cells {
			move := engine.Move{Cell: c, Entry: r.game.Entry(c)}
			write(r, &move)
			moves = append(moves, move)
		}
		if len(cells) == 1 && r.game.Puzzle().IsGiven(cells[0]) {
			r.note("the cell is a given, which cannot change")
		}
		game, _ := r.game.Play(moves...)
		r.change(game)
		r.show("", moveTime)
		return nil
	}
}

func enter(t target, d engine.Digit) action {
	return edit(t, d, func(_ *run, m *engine.Move) { m.Digit = d })
}

func setCell(p *parser) action {
	t := p.target()
	return enter(t, engine.Digit(p.number("VALUE", 0, p.highest())))
}

// A noteChange is the TYPE of SETPOSS and SETPROB.
type noteChange int

const (
	removeNotes noteChange = iota
	addNotes
	toggleNotes
)

// setPossible starts from the possible numbers where a cell has no notes, since Sudoku1 works those out.
func setPossible(p *parser) action {
	return p.setNotes("POSS", func(r *run, m *engine.Move, how noteChange) *engine.DigitSet {
		if m.Notes|m.Refuted == 0 && how != addNotes {
			m.Notes = r.game.Possible(m.Cell)
		}
		m.Refuted |= m.Notes // so that a cell whose notes were all removed stays without
		return &m.Notes
	})
}

func setProbable(p *parser) action {
	return p.setNotes("PROB", func(_ *run, m *engine.Move, _ noteChange) *engine.DigitSet { return &m.Corners })
}

func (p *parser) setNotes(name string, notesOf func(r *run, m *engine.Move, how noteChange) *engine.DigitSet) action {
	t := p.target()
	d := engine.Digit(p.number(name, 0, p.highest()))
	how := noteChange(p.numberOr(int(addNotes), "TYPE", int(removeNotes), int(toggleNotes)))
	return edit(t, d, func(r *run, m *engine.Move) {
		if m.Digit != engine.Empty {
			return
		}
		digits := d.Set()
		if d == engine.Empty {
			digits = engine.DigitsUpTo(r.shape().Size())
		}
		switch notes := notesOf(r, m, how); how {
		case removeNotes:
			*notes &^= digits
		case addNotes:
			*notes |= digits
		case toggleNotes:
			*notes ^= digits
		}
		m.Refuted &^= m.Notes
		m.Kept = (m.Notes | m.Corners) &^ r.game.Possible(m.Cell)
	})
}

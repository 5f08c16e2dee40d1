package logic

import (
	"context"
	"slices"

	"tvsudoku/engine"
)

// A multiGridBoard is a position of a shape that is too large for one board, such as a samurai. It reasons
// grid by grid, as people do, and passes on what it finds about the cells that several share.
type multiGridBoard struct {
	boards []*board
	locals [][]localCell // by cell of the shape
	grid   engine.Grid
}

// A localCell is a cell in the numbering of one of the boards.
type localCell struct {
	board int
	cell  engine.Cell
}

func newMultiGridBoard(shape *engine.Shape, grid engine.Grid) *multiGridBoard {
	m := &multiGridBoard{locals: make([][]localCell, shape.Area()), grid: make(engine.Grid, shape.Area())}
	for i, p := range partsOf(shape) {
		m.boards = append(m.boards, p.geometry(shape).emptyBoard())
		for own, c := range p.cells {
			m.locals[c] = append(m.locals[c], localCell{i, engine.Cell(own)})
		}
	}
	for c, d := range grid {
		if d != engine.Empty {
			m.Place(Candidate{engine.Cell(c), d})
		}
	}
	m.share()
	return m
}

func (m *multiGridBoard) Grid() engine.Grid { return m.grid }
func (m *multiGridBoard) Solved() bool      { return !slices.Contains(m.grid, engine.Empty) }

func (m *multiGridBoard) Clone() Position {
	clone := &multiGridBoard{locals: m.locals, boards: mapped(m.boards, func(*board) *board { return new(board) })}
	clone.CopyFrom(m)
	return clone
}

func (m *multiGridBoard) CopyFrom(other Position) {
	from := other.(*multiGridBoard)
	m.grid = append(m.grid[:0], from.grid...)
	for i, b := range m.boards {
		b.CopyFrom(from.boards[i])
	}
}

func (m *multiGridBoard) Place(c Candidate) {
	m.grid[c.Cell] = c.Digit
	for _, l := range m.locals[c.Cell] {
		if b := m.boards[l.board]; b.grid[l.cell] == engine.Empty {
			b.Place(Candidate{l.cell, c.Digit})
		}
	}
}

func (m *multiGridBoard) openAt(c engine.Cell) engine.DigitSet {
	open := m.boards[0].digits
	for _, l := range m.locals[c] {
		open &= m.boards[l.board].open[l.cell]
	}
	return open
}

// share has all boards agree on every cell, and reports whether that changed any of them.
func (m *multiGridBoard) share() (changed bool) {
	for c, locals := range m.locals {
		for _, l := range locals {
			if d := m.boards[l.board].grid[l.cell]; d != m.grid[c] {
				m.Place(Candidate{engine.Cell(c), d})
				changed = changed || len(locals) > 1
			}
		}
	}
	for c, locals := range m.locals {
		if len(locals) > 1 {
			narrowed := m.keep(engine.Cell(c), m.openAt(engine.Cell(c)))
			changed = changed || narrowed
		}
	}
	return changed
}

func (m *multiGridBoard) keep(c engine.Cell, digits engine.DigitSet) (changed bool) {
	for _, l := range m.locals[c] {
		b := m.boards[l.board]
		changed = changed || b.open[l.cell]&^digits != 0
		b.keep(l.cell, digits)
	}
	return changed
}

func (m *multiGridBoard) Apply(s Step) {
	for _, c := range s.Remove {
		m.keep(c.Cell, ^c.Digit.Set())
	}
	for _, c := range s.Place {
		m.Place(c)
	}
	m.share()
}

func (m *multiGridBoard) Settle(level engine.Level) {
	for again := true; again; {
		for _, b := range m.boards {
			b.Settle(level)
		}
		again = m.share()
	}
}

func (m *multiGridBoard) Sweep(highest engine.Level) bool { return m.sweepBy((*board).Sweep, highest) }

func (m *multiGridBoard) SweepClues(highest engine.Level) bool {
	return m.sweepBy((*board).SweepClues, highest)
}

func (m *multiGridBoard) sweepBy(sweep func(*board, engine.Level) bool, highest engine.Level) bool {
	for level := engine.Easy; level <= highest; level++ {
		for _, b := range m.boards {
			swept := sweep(b, level)
			if swept {
				m.share()
				return true
			}
		}
	}
	return false
}

func (m *multiGridBoard) Easiest(limit Rating) (Step, bool) {
	b, s := m.easiestBoard(limit)
	if b == nil {
		return s, false
	}
	return b.toShapeCells(s), true
}

// easiestBoard looks at one level after another, so that no grid is searched for chains while another has a single.
func (m *multiGridBoard) easiestBoard(limit Rating) (best *board, step Step) {
	for level := engine.Easy; level <= limit.Level() && best == nil; level++ {
		bound := min(limit, HighestRating(level))
		for _, b := range m.boards {
			if s, found := b.Easiest(bound); found {
				best, step = b, s
				bound = s.Rating - 1
			}
		}
	}
	return best, step
}

func (m *multiGridBoard) Next(ctx context.Context, solution engine.Grid) Step {
	return m.next(ctx, solution, 0)
}

func (m *multiGridBoard) next(ctx context.Context, solution engine.Grid, settled Rating) Step {
	if b, s := m.easiestBoard(anyRating); b != nil {
		return b.toShapeCells(b.explained(b.substitute(s)))
	}
	for _, kind := range forcingKinds {
		for _, b := range m.boards {
			if s, ok := b.shortestChain(ctx, kind, settled); ok {
				return b.toShapeCells(s)
			}
		}
	}
	b := m.boards[slices.IndexFunc(m.boards, func(b *board) bool { return !b.Solved() })]
	return b.toShapeCells(b.trial(mapped(b.cells, func(c engine.Cell) engine.Digit { return solution[c] })))
}

func (m *multiGridBoard) everyStep(limit Rating, found func(Step)) {
	for _, b := range m.boards {
		b.everyStep(limit, func(s Step) { found(b.toShapeCells(s)) })
	}
}

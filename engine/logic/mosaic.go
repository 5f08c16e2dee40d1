package logic

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
)

// A mosaic is a position of a shape that is too large for one board, such as a samurai. It reasons
// grid by grid, as people do, and passes on what it finds about the cells that several share.
type mosaic struct {
	boards []*board
	homes  [][]home // by cell
	grid   engine.Grid
}

// A home is a cell as one of the boards has it.
type home struct {
	board int
	cell  engine.Cell
}

func newMosaic(shape *engine.Shape, grid engine.Grid) *mosaic {
	m := &mosaic{homes: make([][]home, shape.Area()), grid: make(engine.Grid, shape.Area())}
	for i, p := range partsOf(shape) {
		b := p.geometry(shape).board(make(engine.Grid, len(p.cells)))
		b.unique = false // a grid alone has several solutions
		m.boards = append(m.boards, b)
		for own, c := range p.cells {
			m.homes[c] = append(m.homes[c], home{i, engine.Cell(own)})
		}
	}
	for c, d := range grid {
		if d != engine.Empty {
			m.Place(engine.Cell(c), d)
		}
	}
	m.share()
	return m
}

func (m *mosaic) Grid() engine.Grid { return m.grid }
func (m *mosaic) solved() bool      { return !slices.Contains(m.grid, engine.Empty) }

func (m *mosaic) Clone() generator.Board {
	clone := &mosaic{homes: m.homes, boards: mapped(m.boards, func(*board) *board { return new(board) })}
	clone.CopyFrom(m)
	return clone
}

func (m *mosaic) CopyFrom(other generator.Board) {
	from := other.(*mosaic)
	m.grid = append(m.grid[:0], from.grid...)
	for i, b := range m.boards {
		b.copy(from.boards[i])
	}
}

func (m *mosaic) Place(c engine.Cell, d engine.Digit) {
	m.grid[c] = d
	for _, h := range m.homes[c] {
		if b := m.boards[h.board]; b.grid[h.cell] == engine.Empty {
			b.place(Candidate{h.cell, d})
		}
	}
}

func (m *mosaic) openAt(c engine.Cell) engine.DigitSet {
	open := m.boards[0].digits
	for _, h := range m.homes[c] {
		open &= m.boards[h.board].open[h.cell]
	}
	return open
}

// share has all boards agree on every cell, and reports whether one of them has learnt anything.
func (m *mosaic) share() (learnt bool) {
	for c, homes := range m.homes {
		for _, h := range homes {
			if d := m.boards[h.board].grid[h.cell]; d != m.grid[c] {
				m.Place(engine.Cell(c), d)
				learnt = learnt || len(homes) > 1
			}
		}
	}
	for c, homes := range m.homes {
		if len(homes) > 1 {
			changed := m.keep(engine.Cell(c), m.openAt(engine.Cell(c)))
			learnt = learnt || changed
		}
	}
	return learnt
}

func (m *mosaic) keep(c engine.Cell, digits engine.DigitSet) (changed bool) {
	for _, h := range m.homes[c] {
		b := m.boards[h.board]
		changed = changed || b.open[h.cell]&^digits != 0
		b.keep(h.cell, digits)
	}
	return changed
}

func (m *mosaic) apply(s Step) {
	for _, c := range s.Remove {
		m.keep(c.Cell, ^digitSet(c.Digit))
	}
	for _, c := range s.Place {
		m.Place(c.Cell, c.Digit)
	}
	m.share()
}

func (m *mosaic) Settle(level engine.Level) {
	for again := true; again; {
		for _, b := range m.boards {
			b.Settle(level)
		}
		again = m.share()
	}
}

func (m *mosaic) Step(level engine.Level) bool { return takeEasiest(m, level) }

func (m *mosaic) Sweep(level engine.Level) bool { return m.Step(level) }

func (m *mosaic) use(r role) {
	for _, b := range m.boards {
		b.use(r)
	}
}

func (m *mosaic) easiest(limit Rating) (Step, bool) {
	b, s := m.easiestBoard(limit)
	if b == nil {
		return s, false
	}
	return b.toShapeCells(s), true
}

// easiestBoard looks at one level after another, so that no grid is searched for chains while another has a single.
func (m *mosaic) easiestBoard(limit Rating) (best *board, step Step) {
	for level := engine.Easy; level <= limit.Level() && best == nil; level++ {
		bound := min(limit, levelTops[level])
		for _, b := range m.boards {
			if s, found := b.easiest(bound); found {
				best, step = b, s
				bound = s.Rating - 1
			}
		}
	}
	return best, step
}

func (m *mosaic) next(ctx context.Context, solution engine.Grid) Step {
	if b, s := m.easiestBoard(levelTops[engine.Any]); b != nil {
		return b.toShapeCells(b.withRules(b.substitute(s)))
	}
	for _, r := range forcingKinds {
		for _, b := range m.boards {
			if s, ok := b.shortestChain(ctx, r); ok {
				return b.toShapeCells(s)
			}
		}
	}
	b := m.boards[slices.IndexFunc(m.boards, func(b *board) bool { return !b.solved() })]
	return b.toShapeCells(b.trial(mapped(b.cells, func(c engine.Cell) engine.Digit { return solution[c] })))
}

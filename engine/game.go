package engine

import (
	"cmp"
	"fmt"
	"slices"
)

// HistoryLimit is the most steps that a game keeps. It bounds the memory and the saved file of an endless game.
const HistoryLimit = 5000

// A Move gives a cell a new entry.
type Move struct {
	Cell Cell
	Entry
	Author Author
	// The moves of UndoOwn and RedoOwn say how many steps back the one lies that they revert.
	Undoes, Redoes uint16
}

// A Step is the moves that one undo takes back. The first is the one that the
// player aimed at.
type Step []Move

// A Game is a puzzle being played. Every change returns a new Game and leaves
// the old one as it was.
type Game struct {
	puzzle     Puzzle
	board      []Entry // the player's: a given's digit is not among them. Nil, so costing nothing, until the first move.
	changes    []change
	now        int         // how many of the changes are applied; the rest can be redone
	visibility *visibility // nil without fog
}

// A change is a step, and the moves that take it back.
type change struct{ step, back Step }

// NewGame returns the untouched game of a puzzle.
func NewGame(p Puzzle) Game { return Game{puzzle: p}.withFogUpdated() }

// NewDraft returns a game for typing a puzzle in: it has no givens, and a grid's
// digits as the player's numbers, so that they can clash and change. Digits
// that the shape lacks are left out.
func NewDraft(shape *Shape, grid Grid) Game {
	entries := make([]Entry, shape.Area())
	for c, d := range grid[:min(len(grid), len(entries))] {
		if int(d) <= shape.size {
			entries[c].Digit = d
		}
	}
	return Game{puzzle: Puzzle{shape: shape, givens: make(Grid, len(entries))}, board: entries}
}

// Numbers returns what the cells show now: the givens and the player's numbers.
func (g Game) Numbers() Grid {
	grid := slices.Clone(g.seenGivens())
	for c, entry := range g.entries() {
		grid[c] = cmp.Or(grid[c], entry.Digit)
	}
	return grid
}

// noEntries stands in for a nil board, on the largest board.
var noEntries [MaxArea]Entry

// A History is a game apart from its puzzle, as data to store.
type History struct {
	Start  Step   // what the board held beyond the givens before the first step
	Steps  []Step // oldest first
	Undone int    // how many of the last steps are taken back
}

// Resume replays a history, and refuses one that does not fit the puzzle.
func Resume(p Puzzle, h History) (Game, error) {
	if h.Undone < 0 || h.Undone > len(h.Steps) {
		return Game{}, fmt.Errorf("%d of %d steps cannot be undone", h.Undone, len(h.Steps))
	}
	if len(h.Steps) > HistoryLimit {
		return Game{}, fmt.Errorf("found %d steps, the limit is %d", len(h.Steps), HistoryLimit)
	}
	g := Game{puzzle: p, board: make([]Entry, len(p.givens))}
	for i, step := range append([]Step{h.Start}, h.Steps...) {
		if i > 0 && len(step) == 0 {
			return Game{}, fmt.Errorf("step %d is empty", i)
		}
		for _, m := range step {
			if !g.allows(m) {
				return Game{}, fmt.Errorf("cell %d cannot take the number %d", m.Cell+1, m.Digit)
			}
		}
		g.changes = append(g.changes, change{slices.Clone(step), g.inverseOf(step)})
		g.write(step)
	}
	g.changes = g.changes[1:]
	g.now = len(h.Steps)
	return g.rewound(h.Undone), nil
}

// rewound takes some steps back.
func (g Game) rewound(count int) Game {
	g.board = slices.Clone(g.entries())
	for range count {
		g.now--
		g.write(g.changes[g.now].back)
	}
	return g.withFogUpdated()
}

// History returns what Resume needs to rebuild the game.
func (g Game) History() History {
	h := History{Undone: len(g.changes) - g.now}
	first := g.rewound(g.now)
	for c, entry := range first.entries() {
		if entry != (Entry{}) {
			h.Start = append(h.Start, Move{Cell: Cell(c), Entry: first.Lasting(Cell(c))})
		}
	}
	for _, c := range g.changes {
		h.Steps = append(h.Steps, slices.Clone(c.step))
	}
	return h
}

// Puzzle returns the puzzle being played.
func (g Game) Puzzle() Puzzle { return g.puzzle }

// WithSolution returns the game of a puzzle with its author's solution, if Puzzle.WithSolution takes that.
func (g Game) WithSolution(solution Grid) (_ Game, ok bool) {
	g.puzzle, ok = g.puzzle.WithSolution(solution)
	return g.withFogUpdated(), ok
}

// WithoutSolution returns the game as it would be if its puzzle had come without one.
func (g Game) WithoutSolution() Game {
	g.puzzle.solution = nil
	return g
}

// Entry returns what a cell shows now, be it a given or the player's number.
func (g Game) Entry(c Cell) Entry {
	entry := g.entries()[c]
	entry.Digit = cmp.Or(g.seenGivens()[c], entry.Digit)
	return entry
}

// Lasting is Entry for storing and restoring a cell. Where fog hid a given at the start, it has the player's number
// and not that given, which an undo may hide again.
func (g Game) Lasting(c Cell) Entry {
	entry := g.entries()[c]
	if g.puzzle.IsGiven(c) {
		entry.Digit = g.puzzle.givens[c]
	}
	return entry
}

// IsGiven reports whether a cell shows a given now.
func (g Game) IsGiven(c Cell) bool { return g.seenGivens()[c] != Empty }

func (g Game) entries() []Entry {
	if g.board != nil {
		return g.board
	}
	return noEntries[:len(g.puzzle.givens)]
}

// SameBoard reports whether two games show the same rules, givens, numbers, marks, notes and colours,
// however they came about.
func (g Game) SameBoard(other Game) bool {
	return g.puzzle.shape.equal(other.puzzle.shape) &&
		slices.Equal(g.puzzle.givens, other.puzzle.givens) &&
		slices.Equal(g.entries(), other.entries())
}

// Touched reports whether the board holds anything but the givens.
func (g Game) Touched() bool {
	return slices.ContainsFunc(g.board, func(e Entry) bool { return e != Entry{} })
}

// Play makes the moves as one step, and drops what could be redone. It leaves
// out moves that change nothing or would change a given; if none remains there
// is no step, and changed is false.
func (g Game) Play(moves ...Move) (next Game, changed bool) {
	var step Step
	for _, m := range moves {
		if !g.allows(m) {
			continue
		}
		present := g.Lasting(m.Cell)
		if g.IsGiven(m.Cell) && m.Digit != Empty { // a given that fog has hidden does not become the player's number
			m.Digit = present.Digit
		}
		if m.Entry != present {
			step = append(step, m)
		}
	}
	if len(step) == 0 {
		return g, false
	}
	kept := g.changes[max(0, g.now+1-HistoryLimit):g.now]
	g.changes = append(slices.Clip(kept), change{step, g.inverseOf(step)})
	g.now = len(kept)
	return g.advanced(), true
}

// advanced makes the next change.
func (g Game) advanced() Game {
	g.board = slices.Clone(g.entries())
	g.write(g.changes[g.now].step)
	g.now++
	return g.withFogUpdated()
}

// Undo takes back the last step, if there is one, and tells where it was made.
func (g Game) Undo() (previous Game, at Cell, changed bool) {
	if g.now == 0 {
		return g, 0, false
	}
	return g.rewound(1), g.changes[g.now-1].step[0].Cell, true
}

// Redo repeats the last undone step, if there is one, and tells where.
func (g Game) Redo() (next Game, at Cell, changed bool) {
	if g.now == len(g.changes) {
		return g, 0, false
	}
	return g.advanced(), g.changes[g.now].step[0].Cell, true
}

func (g Game) allows(m Move) bool {
	p := g.puzzle
	fits := int(m.Digit) <= p.shape.size && m.noted() <= DigitsUpTo(p.shape.size) && m.Colour <= LastColour
	return fits && p.shape.contains(m.Cell) && (!p.IsGiven(m.Cell) || m.Digit == p.givens[m.Cell] && m.noted() == 0)
}

func (g Game) inverseOf(step Step) Step {
	back := make(Step, len(step))
	for i, m := range step {
		back[i] = Move{Cell: m.Cell, Entry: g.entries()[m.Cell]}
	}
	return back
}

// write changes the board in place, so the caller must have copied it.
func (g Game) write(step Step) {
	for _, m := range step {
		g.board[m.Cell] = m.Entry
		if g.puzzle.IsGiven(m.Cell) {
			g.board[m.Cell].Digit = Empty
		}
	}
}

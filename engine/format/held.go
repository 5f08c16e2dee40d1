package format

import (
	"slices"

	"tvsudoku/engine"
)

// held are the last grids, which the next one may say more about: it may be their
// regions, their candidates, the puzzle that they solve, or the [State] of a [Puzzle].
type held struct {
	grids      []outcome // a puzzle, and perhaps the same with more numbers
	inSections bool
	anyPairs   bool // the input has had two grids for one puzzle
}

func (h *held) puzzle() engine.Puzzle { return h.grids[0].Game.Puzzle() }

// numbers returns nil unless the outcome is a whole grid, be it with clashes.
func (o outcome) numbers() engine.Grid {
	if o.Game.Puzzle().Shape() == nil {
		return nil
	}
	return o.Game.Numbers()
}

// hold is emit for a bare grid.
func (p *parser) hold(line int, r Record, err error) {
	p.arrive(line, err)
	r.Line = line
	next, h := outcome{r, err}, &p.held
	if len(h.grids) > 0 && r.Draft && isRegionMap(next.numbers()) {
		last := &h.grids[len(h.grids)-1]
		if givens := last.numbers(); len(givens) == len(next.numbers()) {
			jigsaw, err := recordOfJigsaw(givens, next.numbers())
			jigsaw.Line, jigsaw.Description = last.Line, last.Description
			*last = outcome{jigsaw, err}
			h.anyPairs = true
			p.arrive(line, err)
			p.release()
			return
		}
	}
	if len(h.grids) == 1 && h.grids[0].err == nil && err == nil && completes(h.puzzle(), r.Game.Puzzle()) {
		h.grids, h.anyPairs = nil, true // it was this one's solution
	}
	mayBeNumbers := len(h.grids) == 1 && h.grids[0].err == nil && extends(next.numbers(), h.puzzle().Givens())
	if !mayBeNumbers || h.inSections {
		p.release()
	}
	h.grids = append(h.grids, next)
}

// release emits what was held back.
func (p *parser) release() {
	grids := p.held.grids
	p.held.grids, p.held.inSections = nil, false
	for _, grid := range grids {
		p.send(grid)
	}
}

// releaseIfIdle keeps a program that sends one puzzle at a time from waiting for its answer.
func (p *parser) releaseIfIdle() {
	if !p.held.inSections && len(p.block.rows)+len(p.samurai.texts) == 0 {
		p.release()
	}
}

// goesOnIn reports whether some cells are the candidates of the held game, as HoDoKu
// and Simple Sudoku write them below its givens and its numbers.
func (h *held) goesOnIn(cells []token) bool {
	if len(h.grids) == 0 || h.grids[0].err != nil {
		return false
	}
	numbers := h.grids[len(h.grids)-1].numbers()
	isSolved := len(h.grids) == 2 && !isFull(h.puzzle()) && !slices.Contains(numbers, engine.Empty)
	agrees := func(d engine.Digit, t token) bool { return d == engine.Empty || t.digits == engine.DigitSet(0).With(d) }
	return (hasGroups(cells) || isSolved) && slices.EqualFunc(numbers, cells, agrees)
}

func (h *held) entriesWith(cells []token) []engine.Entry {
	entries := make([]engine.Entry, len(cells))
	for c, d := range h.grids[len(h.grids)-1].numbers() {
		isPlaced := len(h.grids) == 1 && cells[c].digits.Len() == 1 &&
			!stillListed(cells, engine.Cell(c), h.puzzle().Shape())
		switch {
		case d != engine.Empty:
			entries[c].Digit = d
		case isPlaced:
			entries[c].Digit = cells[c].digits.Lowest()
		default:
			entries[c].Notes = cells[c].digits
		}
	}
	return entries
}

// resumeHeld emits the held puzzle as one game, with the player's entries.
func (p *parser) resumeHeld(entries []engine.Entry) {
	first := p.held.grids[0]
	played, err := recordOf(p.held.puzzle().Shape(), p.held.puzzle().Givens(), entries)
	if err == nil {
		played = withCandidatesAsClues(played)
	}
	played.Description = first.Description
	p.held.grids = nil
	p.emit(first.Line, played, err)
}

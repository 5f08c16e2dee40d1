package reader

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// held are the last grids, which the next one may say more about: it may be their
// regions, their candidates, the puzzle that they solve, or the [State] of a [Puzzle].
type held struct {
	grids      []format.Result // a puzzle, and perhaps the same with more numbers
	inSections bool
	anyPairs   bool // the input has had two grids for one puzzle
}

func (h *held) puzzle() engine.Puzzle { return h.grids[0].Game.Puzzle() }

// numbersOf returns nil unless the result is a whole grid, be it with clashes.
func numbersOf(o format.Result) engine.Grid {
	if o.Game.Puzzle().Shape() == nil {
		return nil
	}
	return o.Game.Numbers()
}

// hold is emit for a bare grid.
func (p *parser) hold(line int, r format.Record, err error) {
	p.arrive(line, err)
	r.Line = line
	next, h := format.ResultOf(r, err), &p.held
	if len(h.grids) > 0 && r.Draft && notation.IsRegionMap(numbersOf(next)) {
		last := &h.grids[len(h.grids)-1]
		if givens := numbersOf(*last); len(givens) == len(numbersOf(next)) {
			jigsaw, err := format.RecordOfJigsaw(givens, numbersOf(next))
			jigsaw.Line, jigsaw.Description = last.Line, last.Description
			*last = format.ResultOf(jigsaw, err)
			h.anyPairs = true
			p.arrive(line, err)
			p.release()
			return
		}
	}
	if len(h.grids) == 1 && h.grids[0].Err == nil && err == nil && notation.Completes(h.puzzle(), r.Game.Puzzle()) {
		h.grids, h.anyPairs = nil, true // it was this one's solution
	}
	mayBeNumbers := len(h.grids) == 1 && h.grids[0].Err == nil && notation.Extends(numbersOf(next), h.puzzle().Givens())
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
	if !p.held.inSections && p.block.Len()+len(p.samurai.texts) == 0 {
		p.release()
	}
}

// goesOnIn reports whether some cells are the candidates of the held game, as HoDoKu
// and Simple Sudoku write them below its givens and its numbers.
func (h *held) goesOnIn(cells []notation.Cell) bool {
	if len(h.grids) == 0 || h.grids[0].Err != nil {
		return false
	}
	numbers := numbersOf(h.grids[len(h.grids)-1])
	isSolved := len(h.grids) == 2 && !notation.IsFull(h.puzzle()) && !slices.Contains(numbers, engine.Empty)
	agrees := func(d engine.Digit, t notation.Cell) bool {
		return d == engine.Empty || t.Digits == engine.DigitSet(0).With(d)
	}
	return (notation.HasGroups(cells) || isSolved) && slices.EqualFunc(numbers, cells, agrees)
}

func (h *held) entriesWith(cells []notation.Cell) []engine.Entry {
	entries := make([]engine.Entry, len(cells))
	for c, d := range numbersOf(h.grids[len(h.grids)-1]) {
		isPlaced := len(h.grids) == 1 && cells[c].Digits.Len() == 1 &&
			!notation.StillListed(cells, engine.Cell(c), h.puzzle().Shape())
		switch {
		case d != engine.Empty:
			entries[c].Digit = d
		case isPlaced:
			entries[c].Digit = cells[c].Digits.Lowest()
		default:
			entries[c].Notes = cells[c].Digits
		}
	}
	return entries
}

// resumeHeld emits the held puzzle as one game, with the player's entries.
func (p *parser) resumeHeld(entries []engine.Entry) {
	first := p.held.grids[0]
	played, err := format.NewRecord(p.held.puzzle().Shape(), p.held.puzzle().Givens(), entries)
	if err == nil {
		played = format.WithCandidatesAsClues(played)
	}
	played.Description = first.Description
	p.held.grids = nil
	p.emit(first.Line, played, err)
}

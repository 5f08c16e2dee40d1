package format

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

// An outcome is a puzzle, or what is wrong with it.
type outcome struct {
	Record
	err error
}

// emit passes a puzzle on, behind those that were held back.
func (p *parser) emit(line int, r Record, err error) {
	p.arrive(line, err)
	p.release()
	r.Line = line
	p.send(outcome{r, err})
}

// arrive notes that a puzzle has been found.
func (p *parser) arrive(line int, err error) {
	if p.sudoku1 != nil {
		p.endSudoku1()
	}
	p.found = true
	p.lineByLine = line == p.number
	p.anyGood = p.anyGood || err == nil
	if p.anyGood {
		p.search = search{}
	}
}

func (p *parser) send(o outcome) {
	if o.err != nil {
		o.err = &PuzzleError{o.Line, o.err}
		p.previous = engine.Puzzle{}
		p.bad++
	} else {
		isSolution := p.isSolution(o.Game.Puzzle())
		p.remember(o.Game.Puzzle())
		if isSolution {
			return
		}
	}
	if !p.stopped {
		p.stopped = !p.yield(o.Record, o.err)
	}
	if p.bad == badLimit && !p.anyGood {
		p.fail(phrase.New("line %d: gave up after %d bad puzzles and no good one", o.Line, badLimit))
	}
}

func (p *parser) isSolution(grid engine.Puzzle) bool {
	return completes(grid, p.previous) || p.answersFirst(grid)
}

func (p *parser) answersFirst(grid engine.Puzzle) bool {
	return len(p.unanswered) > 0 && completes(grid, p.unanswered[0])
}

// remember notes a grid for the solutions that may follow.
func (p *parser) remember(grid engine.Puzzle) {
	const most = 1000
	p.previous = grid
	switch {
	case p.answersFirst(grid):
		p.unanswered = p.unanswered[1:]
	case len(p.unanswered) < most && grid.Shape().Plain() && !isFull(grid):
		p.unanswered = append(p.unanswered, grid)
	}
}

func (p *parser) fail(err error) {
	p.release()
	if !p.stopped {
		p.yield(Record{}, err)
	}
	p.stopped = true
}

// completes reports whether a full grid is the solution of a puzzle that is not.
func completes(full, puzzle engine.Puzzle) bool {
	if full.Shape() == nil || puzzle.Shape() == nil || !isFull(full) || isFull(puzzle) {
		return false
	}
	return (full.Shape() == puzzle.Shape() || full.Shape().Plain()) && extends(full.Givens(), puzzle.Givens())
}

// extends reports whether a grid has all the numbers of another.
func extends(more, fewer engine.Grid) bool {
	agrees := func(given, d engine.Digit) bool { return given == engine.Empty || given == d }
	return slices.EqualFunc(fewer, more, agrees)
}

func isFull(p engine.Puzzle) bool {
	for c := range p.Shape().Cells() {
		if !p.IsGiven(c) {
			return false
		}
	}
	return true
}

package format

import (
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

func (p *parser) fail(err error) {
	p.release()
	if !p.stopped {
		p.yield(Record{}, err)
	}
	p.stopped = true
}

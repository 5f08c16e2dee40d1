package reader

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/internal/phrase"
)

// emit passes a puzzle on, behind those that were held back.
func (p *parser) emit(line int, r format.Record, err error) {
	p.arrive(line, err)
	p.release()
	r.Line = line
	p.send(format.ResultOf(r, err))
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

func (p *parser) send(o format.Result) {
	if o.Err != nil {
		o.Err = &PuzzleError{o.Line, o.Err}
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
		p.stopped = !p.yield(o.Record, o.Err)
	}
	if p.bad == badLimit && !p.anyGood {
		p.fail(phrase.New("line %d: gave up after %d bad puzzles and no good one", o.Line, badLimit))
	}
}

func (p *parser) fail(err error) {
	p.release()
	if !p.stopped {
		p.yield(format.Record{}, err)
	}
	p.stopped = true
}

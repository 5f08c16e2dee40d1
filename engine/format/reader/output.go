package reader

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// badLimit is how many bad puzzles, without a good one before them, end the reading.
const badLimit = 1000

// An output passes puzzles to the caller in their order, and leaves out their solutions.
type output struct {
	ctx            context.Context
	yield          func(format.Record, error) bool
	stopped        bool
	found, anyGood bool
	anyUnsolved    bool // a good puzzle has had an empty cell
	bad            int
	held           heldGrids

	previous   engine.Puzzle   // the one whose solution may follow
	unanswered []engine.Puzzle // the first ones, whose solutions may follow them all in the same order
}

// emit passes a puzzle on, after those that were held back.
func (o *output) emit(r *format.Result) {
	o.count(r.Err)
	o.release()
	o.send(r)
}

// hold keeps a grid back until the next one has come.
func (o *output) hold(r format.Result) {
	o.count(r.Err)
	h := &o.held
	if h.hasRegionsIn(r) {
		err := h.addRegions(r)
		o.count(err)
		o.release()
		return
	}
	if h.isSolutionOf(r) {
		h.grids, h.hadPair = nil, true
	}
	if !h.mayHaveNumbersIn(r) {
		o.release()
	}
	h.grids = append(h.grids, r)
}

// release passes on what was held back.
func (o *output) release() {
	grids := o.held.grids
	o.held.grids, o.held.inSections = nil, false
	for i := range grids {
		o.send(&grids[i])
	}
}

// fail ends the reading.
func (o *output) fail(err error) {
	o.release()
	if !o.stopped {
		o.yield(format.Record{}, err)
	}
	o.stopped = true
}

func (o *output) count(err error) {
	o.found = true
	o.anyGood = o.anyGood || err == nil
}

func (o *output) send(r *format.Result) {
	if r.Err != nil {
		r.Err = Locate(r.Record, r.Err)
		o.previous = engine.Puzzle{}
		o.bad++
	} else {
		r.Record = r.ResolveCandidates(o.ctx)
		isSolution := o.matchSolution(r.Game.Puzzle())
		if isSolution {
			return
		}
	}
	if !o.stopped && o.ctx.Err() == nil { // a search that was cancelled may have misjudged it
		o.stopped = !o.yield(r.Record, r.Err)
	}
	if o.bad == badLimit && !o.anyGood {
		o.fail(phrase.New("line %d: gave up after %d bad puzzles and no good one", r.Line, badLimit))
	}
}

// matchSolution remembers a grid for the solutions that may follow, and reports whether it is one itself.
func (o *output) matchSolution(grid engine.Puzzle) bool {
	const most = 1000
	previous := o.previous
	o.previous = grid
	switch {
	case !notation.IsFull(grid):
		o.anyUnsolved = true
		if len(o.unanswered) < most && grid.Shape().Plain() {
			o.unanswered = append(o.unanswered, grid)
		}
		return false
	case len(o.unanswered) > 0 && notation.Completes(grid, o.unanswered[0]):
		o.unanswered = o.unanswered[1:]
		return true
	}
	return notation.Completes(grid, previous)
}

package general

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"tvsudoku/engine/solver/general/learn"
)

// batchSize is the dead ends between two checks of the context. Most puzzles take less than one batch.
const batchSize = 256

// countingBatches bounds the counting of solutions, once two have shown that a puzzle is improper.
const countingBatches = 100

// A Pace shares the work between backtracking and learning.
type Pace struct {
	HeadStart int   // the batches of backtracking before any learning
	Trying    int   // the batches of backtracking in each round after that
	Learning  int64 // the dead ends of learning in each round, for each halving of a slow search's speed
}

// Usual gives learning over half of the time where backtracking is stuck.
var Usual = Pace{HeadStart: 8, Trying: 8, Learning: 12}

// A Result has the solutions that were found, each with one digit for each cell.
type Result struct {
	Solutions [][]Set
	Cut       bool // it gave up counting them, which it does only after the second
}

// A search gathers the solutions that backtracking and learning find.
type search struct {
	Result
	ctx      context.Context
	err      error // why it was stopped
	limit    int
	activity *activity
	counting int // batches since the second solution
}

// Solve looks for solutions up to a limit.
func (p *Problem) Solve(ctx context.Context, candidates []Set, limit int, pace Pace) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	s := &search{ctx: ctx, limit: limit, activity: newActivity(p.net(), solvingUnit)}
	// Each start has more to go by than the one before: derived sums, and an activity that tells where to guess first.
	over := pace.HeadStart > 0 && (s.try(p, candidates, batchSize/8) || s.try(p.quicklyStrengthened(), candidates, 2*batchSize))
	if !over {
		s.alternate(p.strengthened(), candidates, pace)
	}
	return s.Result, s.err
}

func (s *search) try(p *Problem, candidates []Set, deadEnds int) (over bool) {
	t := p.net().begin(candidates)
	defer t.end()
	t.run(s.activity, deadEnds, s.keep)
	return s.endPortion(t.finished)
}

func (s *search) alternate(p *Problem, candidates []Set, pace Pace) {
	t := p.net().begin(candidates)
	defer t.end()
	consistent := t.settle()
	if !consistent {
		return
	}
	root := slices.Clone(t.candidates())
	learner := sync.OnceValue(func() *learn.Solver { return p.learner(root) })
	var speed uint64 // how much of the search the latest rounds have done
	for batches, over := pace.HeadStart, false; !over; batches = pace.Trying {
		before := t.done
		over = s.backtrack(t, batches)
		speed = speed/2 + t.done - before
		if slowness := slownessOf(speed, wholeSearch-t.done); slowness > 0 && !over {
			over = s.learn(learner(), pace.Learning*slowness)
		}
	}
}

// slownessOf counts how often a speed has halved since it was enough to end what is left within about a thousand
// rounds. Above that, learning rarely ends first.
func slownessOf(speed, left uint64) int64 {
	const most = 12
	if speed == 0 {
		return most
	}
	return int64(min(most, bits.Len64(left>>9/speed)))
}

// endPortion asks the context whether to go on, unless the search has finished.
func (s *search) endPortion(finished bool) (over bool) {
	if !finished {
		s.err = s.ctx.Err()
	}
	return finished || s.err != nil
}

func (s *search) keep(solution []Set) (more bool) {
	if !slices.ContainsFunc(s.Solutions, func(known []Set) bool { return slices.Equal(known, solution) }) {
		s.Solutions = append(s.Solutions, slices.Clone(solution))
	}
	return len(s.Solutions) < s.limit
}

func (s *search) backtrack(t *backtracker, batches int) (over bool) {
	for range batches {
		t.run(s.activity, batchSize, s.keep)
		over = s.endPortion(t.finished)
		if over {
			return true
		}
		if len(s.Solutions) > 1 {
			s.counting++
		}
		if s.counting == countingBatches {
			s.Cut = true
			return true
		}
	}
	return false
}

func (s *search) learn(l *learn.Solver, deadEnds int64) (over bool) {
	for more := true; more; {
		solution := l.Next(s.ctx, deadEnds)
		if solution == nil {
			return s.endPortion(l.Done())
		}
		more = s.keep(solution)
	}
	return true
}

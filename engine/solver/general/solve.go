package general

import (
	"context"
	"slices"

	"tvsudoku/engine/solver/general/learn"
)

// A turn is the dead ends between two looks at the context. Most puzzles take less than one.
const turn = 256

// leisure is the turns that go into counting once two solutions have shown that a puzzle is no proper one.
const leisure = 100

// A Pace shares the work between trying and learning.
type Pace struct {
	HeadStart int   // the turns of trying before any learning
	Trying    int   // the turns of trying in each round after that
	Learning  int64 // the dead ends of learning in each round
}

// Usual gives trying about three quarters of the time.
var Usual = Pace{HeadStart: 8, Trying: 8, Learning: 40}

// A Result has the solutions that were found, each with one digit for each cell.
type Result struct {
	Solutions [][]Set
	Cut       bool // it gave up counting them, which it does only after the second
}

// A search gathers the solutions that trying and learning find.
type search struct {
	Result
	ctx      context.Context
	limit    int
	blame    *blame
	counting int // turns since the second solution
}

// Solve looks for solutions up to a limit.
func (p *Problem) Solve(ctx context.Context, candidates []Set, limit int, pace Pace) (Result, error) {
	s := &search{ctx: ctx, limit: limit, blame: newBlame(p.net())}
	plain := p.net().begin(candidates)
	defer plain.end()
	over := s.try(plain, min(1, pace.HeadStart))
	if !over {
		// It starts again, since it now knows better where to guess first.
		s.persist(p.richer(), candidates, pace)
	}
	return s.Result, ctx.Err()
}

func (s *search) persist(p *Problem, candidates []Set, pace Pace) {
	t := p.net().begin(candidates)
	defer t.end()
	consistent := t.settle()
	if !consistent {
		return
	}
	root := slices.Clone(t.candidates())
	over := s.try(t, pace.HeadStart)
	if over {
		return
	}
	for learner := p.learner(root); !over; {
		over = s.learn(learner, pace.Learning) || s.try(t, pace.Trying)
	}
}

func (s *search) keep(solution []Set) (more bool) {
	if !slices.ContainsFunc(s.Solutions, func(known []Set) bool { return slices.Equal(known, solution) }) {
		s.Solutions = append(s.Solutions, slices.Clone(solution))
	}
	return len(s.Solutions) < s.limit
}

func (s *search) try(t *trial, turns int) (over bool) {
	for range turns {
		t.run(s.blame, turn, s.keep)
		if t.finished || s.ctx.Err() != nil {
			return true
		}
		if len(s.Solutions) > 1 {
			s.counting++
		}
		if s.counting == leisure {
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
			return l.Done() || s.ctx.Err() != nil
		}
		more = s.keep(solution)
	}
	return true
}

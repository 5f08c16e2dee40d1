package learn

import (
	"context"
	"math/bits"
	"slices"
)

// The search's intervals, in contradictions.
const (
	restartUnit = 1000
	checkEvery  = 256 // between two checks of the context
)

// Learnt clauses are halved when they pass a count, which grows a little each time.
const (
	firstClauseLimit  = 2000
	clauseLimitGrowth = 5
)

// helperWeight makes a guess at a helper, which settles several cells at once, likelier than one at a cell.
const helperWeight = 2.5

// Next returns the cells' values in a further solution, which are valid until the next call. It
// returns nil if there is none, or if it has met some contradictions; it can then be asked again.
func (s *Solver) Next(ctx context.Context, contradictions int64) []Set {
	if s.round == 0 {
		s.increment = 1
		s.clauseLimit = firstClauseLimit
	}
	if s.solved {
		s.excludeSolution()
	}
	s.solved = false
	for end := s.conflicts + contradictions; s.conflicts < end && !s.impossible && ctx.Err() == nil; {
		if s.conflicts >= s.restartAt {
			s.backtrack(0)
			s.round++
			s.restartAt = s.conflicts + restartUnit*int64(luby(s.round))
		}
		s.solved = s.search(min(end, s.restartAt, s.conflicts+checkEvery))
		if s.solved {
			return s.open[:s.cells]
		}
	}
	return nil
}

// Done reports that there is no further solution.
func (s *Solver) Done() bool { return s.impossible }

// luby returns the nth of 1, 1, 2, 1, 1, 2, 4, 1…, by which restarts are never far from the best fixed pace.
func luby(n int) int {
	top := 1<<bits.Len(uint(n)) - 1
	if n == top {
		return (top + 1) / 2
	}
	return luby(n - top/2)
}

// settle follows up what is known without a guess, and makes that the root.
func (s *Solver) settle() {
	ok := s.propagate()
	s.impossible = s.impossible || !ok
	for _, e := range s.trail {
		s.root[e.v] = s.open[e.v]
		s.vars[e.v].last = noEvent
	}
	s.trail = s.trail[:0]
	s.propagated = 0
}

// search guesses until all is solved, or until a count of contradictions is reached.
func (s *Solver) search(end int64) (solved bool) {
	for s.conflicts < end {
		if len(s.levels) == 0 {
			s.settle()
		}
		if s.impossible {
			return false
		}
		consistent := s.propagate()
		if !consistent {
			s.learn()
			s.replay = s.replay[:0]
			continue
		}
		if len(s.learnt) > s.clauseLimit {
			s.reduceClauses()
			continue
		}
		guess, unsolved := s.nextGuess()
		if !unsolved {
			return true
		}
		s.levels = append(s.levels, int32(len(s.trail)))
		for len(s.seenLevels) <= len(s.levels) {
			s.seenLevels = append(s.seenLevels, 0)
		}
		s.restrict(guess.Var, guess.In, guessed)
	}
	return false
}

// reduceClauses forgets clauses, which needs all guesses undone, and notes those to be made again.
func (s *Solver) reduceClauses() {
	s.replay = s.replay[:0]
	for _, i := range slices.Backward(s.levels) {
		e := s.trail[i]
		s.replay = append(s.replay, Literal{e.v, e.before &^ e.removed})
	}
	s.backtrack(0)
	s.settle()
	s.forget()
	s.clauseLimit = max(s.clauseLimit+clauseLimitGrowth, len(s.learnt)*3/2)
}

func (s *Solver) nextGuess() (guess Literal, unsolved bool) {
	for len(s.replay) > 0 {
		guess = s.replay[len(s.replay)-1]
		s.replay = s.replay[:len(s.replay)-1]
		if open := s.open[guess.Var]; open&guess.In != 0 && open&^guess.In != 0 {
			return guess, true
		}
	}
	v, unsolved := s.busiest()
	return Literal{v, s.open[v].lowerHalf()}, unsolved
}

// busiest returns the open variable that has been in the most contradictions of late. Sums are
// solved sooner if few values count as well; other rules are now one way, now the other, so rounds take turns.
func (s *Solver) busiest() (best Var, unsolved bool) {
	const fresh = 1e-30 // the activity before any contradiction
	favourFew, most := s.hasSums || s.round%2 == 0, 0.0
	for v, open := range s.open {
		if open.Single() {
			continue
		}
		score := s.vars[v].activity + fresh
		if v >= s.cells {
			score *= helperWeight
		}
		if favourFew {
			score /= float64(open.Len())
		}
		if score > most {
			best, most = Var(v), score
		}
	}
	return best, most > 0
}

func (s *Solver) excludeSolution() {
	var differences []Literal
	for v, value := range s.open[:s.cells] {
		differences = append(differences, Literal{Var(v), ^value})
	}
	s.backtrack(0)
	s.Clause(differences...)
}

// Package learn is a solver with conflict-driven clause learning, which knows no Sudoku.
// Its variables have up to 16 values, and a clause says that one of some variables has one
// of some values, so "at most 4" is as short a thing to learn as "is 4".
package learn

// A Literal says that a variable has one of some values.
type Literal struct {
	Var Var
	In  Set
}

// A propagator is a constraint that is no clause.
type propagator interface {
	// propagate restricts its variables, and reports false on a contradiction.
	propagate(s *Solver, why reason) bool
	// explain adds as causes the losses before an event that keep one of its variables from some values.
	explain(s *Solver, event int32, v Var, values Set)
}

// A Solver is filled with variables and constraints, and then asked for solutions. It serves one goroutine.
type Solver struct {
	// These are by variable: its values now, and before any guess, and the one that it had last.
	open, root, saved []Set
	vars              []variable
	cells             int // how many of them

	clauses     []Literal // each behind a header
	learnt      []learntClause
	watches     [][]watch // by variable and value
	propagators []propagator
	queued      []bool
	queue       []int32

	trail      []event
	propagated int     // how many of its events have had their effects
	levels     []int32 // where each guess stands in it
	failure    failure
	impossible bool

	analysis
	solved      bool
	round       int
	restartAt   int64 // contradictions
	hasSums     bool
	clauseLimit int       // how many learnt clauses are kept
	replay      []Literal // guesses to make first, the last one first
	increment   float64   // of activity
}

type variable struct {
	last        int32 // its latest event
	peers       []Var
	propagators []int32
	activity    float64
}

const noEvent = -1

// An event takes values from a variable.
type event struct {
	before, removed Set
	v               Var
	previous        int32 // of that variable
	level           int32
	why             reason
}

// A failure is an event that would have left its variable nothing.
type failure struct {
	v   Var
	why reason
}

// A reason is what caused an event: its kind in the lowest bits, and above them an index.
type reason int32

const (
	guessed reason = iota
	byPeer
	byClause
	byPropagator
	kindBits = 2
)

func (r reason) kind() reason          { return r & (1<<kindBits - 1) }
func (r reason) index() int32          { return int32(r >> kindBits) }
func (r reason) at(index int32) reason { return r | reason(index)<<kindBits }

// Cell adds a variable whose value is part of a solution. These come first.
func (s *Solver) Cell(values Set) Var {
	s.cells++
	return s.Helper(values)
}

// Helper adds a variable whose value follows from the cells'.
func (s *Solver) Helper(values Set) Var {
	s.open = append(s.open, values)
	s.root = append(s.root, values)
	s.saved = append(s.saved, 0)
	s.vars = append(s.vars, variable{last: noEvent})
	s.watches = append(s.watches, make([][]watch, 2*Room)...)
	s.causes = append(s.causes, 0)
	s.isInvolved = append(s.isInvolved, false)
	return Var(len(s.vars) - 1)
}

// Peers names those that lose a variable's value once it has one.
func (s *Solver) Peers(v Var, peers []Var) { s.vars[v].peers = peers }

func (s *Solver) add(p propagator, vars []Var) {
	i := int32(len(s.propagators))
	s.propagators = append(s.propagators, p)
	s.queued = append(s.queued, true)
	s.queue = append(s.queue, i)
	for _, v := range vars {
		s.vars[v].propagators = append(s.vars[v].propagators, i)
	}
}

// restrict leaves a variable only some values, and reports false if that is none.
func (s *Solver) restrict(v Var, keep Set, why reason) bool {
	before := s.open[v]
	switch left := before & keep; left {
	case before:
	case 0:
		s.failure = failure{v, why}
		return false
	default:
		s.open[v] = left
		s.trail = append(s.trail, event{before, before &^ left, v, s.vars[v].last, int32(len(s.levels)), why})
		s.vars[v].last = int32(len(s.trail) - 1)
	}
	return true
}

// openBefore returns what a variable could have just before an event.
func (s *Solver) openBefore(v Var, event int32) Set {
	open := s.open[v]
	for i := s.vars[v].last; i >= event; i = s.trail[i].previous {
		open = s.trail[i].before
	}
	return open
}

// propagate follows up every event, the cheap constraints first, and reports false on a contradiction.
func (s *Solver) propagate() bool {
	for next := 0; ; next++ {
		ok := s.followEvents()
		if ok && next < len(s.queue) {
			i := s.queue[next]
			s.queued[i] = false
			ok = s.propagators[i].propagate(s, byPropagator.at(i))
		}
		if !ok || next >= len(s.queue) {
			for _, i := range s.queue[min(next, len(s.queue)):] {
				s.queued[i] = false
			}
			s.queue = s.queue[:0]
			return ok
		}
	}
}

func (s *Solver) followEvents() bool {
	for ; s.propagated < len(s.trail); s.propagated++ {
		e := s.trail[s.propagated]
		v := &s.vars[e.v]
		if left := e.before &^ e.removed; left.Single() {
			for _, peer := range v.peers {
				if s.open[peer]&left != 0 && !s.restrict(peer, ^left, byPeer.at(int32(e.v))) {
					return false
				}
			}
			ok := s.visitWatches(e.v, onTaking(e.v, left))
			if !ok {
				return false
			}
		}
		for gone := e.removed; gone != 0; gone &= gone - 1 {
			ok := s.visitWatches(e.v, onLosing(e.v, gone))
			if !ok {
				return false
			}
		}
		for _, i := range v.propagators {
			if !s.queued[i] {
				s.queued[i] = true
				s.queue = append(s.queue, i)
			}
		}
	}
	return true
}

// backtrack undoes all but some guesses.
func (s *Solver) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	start := int(s.levels[level])
	for i := len(s.trail) - 1; i >= start; i-- {
		e := &s.trail[i]
		if s.open[e.v].Single() {
			s.saved[e.v] = s.open[e.v]
		}
		s.open[e.v] = e.before
		s.vars[e.v].last = e.previous
	}
	s.trail = s.trail[:start]
	s.levels = s.levels[:level]
	s.propagated = start
}

package learn

// An analysis traces a contradiction back to a few losses of values that cannot all happen.
type analysis struct {
	causes     []Set // by variable: its lost values that cause the contradiction
	involved   []Var // the variables that have had any
	isInvolved []bool
	start      int32 // of the last guess's events
	recent     int   // how many variables have a loss among those

	probing, unexplained bool // for asking whether an event follows from the causes so far
	clause               []Literal
	seenLevels           []int64 // by level: the last contradiction whose clause had it
	conflicts            int64
}

// addCause adds some of a variable's lost values to the causes.
func (s *Solver) addCause(v Var, values Set) {
	old := s.causes[v]
	values &= s.root[v] &^ old
	switch {
	case values == 0:
		return
	case s.probing:
		s.unexplained = true
		return
	}
	if !s.isInvolved[v] {
		s.isInvolved[v] = true
		s.involved = append(s.involved, v)
	}
	s.causes[v] = old | values
	if atStart := s.openBefore(v, s.start); old&atStart == 0 && values&atStart != 0 {
		s.recent++
	}
}

// explain adds as causes what kept a variable from some values at an event.
func (s *Solver) explain(why reason, event int32, v Var, values Set) {
	switch why.kind() {
	case byPeer:
		s.addCause(Var(why.index()), ^values)
	case byClause:
		if !s.probing {
			s.clauses[why.index()].In = s.age()
		}
		for _, l := range s.literals(why.index()) {
			if l.Var != v {
				s.addCause(l.Var, l.In)
			}
		}
	case byPropagator:
		s.propagators[why.index()].explain(s, event, v, values)
	default:
		s.unexplained = true
	}
}

// latest returns the last event that took one of a variable's causes from it.
func (s *Solver) latest(v Var) int32 {
	i := s.vars[v].last
	for s.trail[i].removed&s.causes[v] == 0 {
		i = s.trail[i].previous
	}
	return i
}

// analyse replaces losses by their causes until only one variable has any since the last guess. It
// reports false if no guess is among the causes.
func (s *Solver) analyse() (last Var, ok bool) {
	f := s.failure
	s.recount(s.levels[len(s.levels)-1])
	s.addCause(f.v, ^s.open[f.v])
	s.explain(f.why, int32(len(s.trail)), f.v, s.open[f.v])
	for i := int32(len(s.trail) - 1); i >= 0; i-- {
		e := &s.trail[i]
		values := e.removed & s.causes[e.v]
		if values == 0 {
			continue
		}
		if i < s.start { // an explanation has done without the last guess
			s.recount(s.levels[e.level-1])
		}
		if s.recent == 1 {
			return e.v, true
		}
		s.causes[e.v] &^= values
		if s.causes[e.v]&s.openBefore(e.v, s.start) == 0 {
			s.recent--
		}
		s.explain(e.why, i, e.v, values)
	}
	return 0, false
}

func (s *Solver) recount(start int32) {
	s.start = start
	s.recent = 0
	for _, v := range s.involved {
		if s.causes[v]&s.openBefore(v, start) != 0 {
			s.recent++
		}
	}
}

// shorten drops the losses that follow from the others in one step.
func (s *Solver) shorten(last Var) {
	s.probing = true
	for _, v := range s.involved {
		for i := s.vars[v].last; i >= 0 && v != last && s.causes[v] != 0; i = s.trail[i].previous {
			e := &s.trail[i]
			if values := e.removed & s.causes[v]; values != 0 {
				s.unexplained = false
				s.explain(e.why, i, v, values)
				if !s.unexplained {
					s.causes[v] &^= values
				}
			}
		}
	}
	s.probing = false
}

// learn adds the clause that a contradiction teaches, and goes back to the guess at which it first forces something.
func (s *Solver) learn() {
	s.conflicts++
	last, ok := s.analyse()
	if !ok {
		s.impossible = true
		return
	}
	s.shorten(last)
	s.clause = append(s.clause[:0], Literal{last, s.causes[last]})
	second, glue := int32(noEvent), int32(1)
	for _, v := range s.involved {
		if s.causes[v] != 0 {
			s.vars[v].activity += s.increment
		}
		if v != last && s.causes[v] != 0 {
			s.clause = append(s.clause, Literal{v, s.causes[v]})
			i := s.latest(v)
			if level := s.trail[i].level; s.seenLevels[level] != s.conflicts {
				s.seenLevels[level] = s.conflicts
				glue++
			}
			if i > second {
				second = i
				s.clause[1], s.clause[len(s.clause)-1] = s.clause[len(s.clause)-1], s.clause[1]
			}
		}
		s.causes[v] = 0
		s.isInvolved[v] = false
	}
	s.involved = s.involved[:0]
	s.decay()
	s.assert(second, glue)
}

// assert is given the latest event among the clause's other literals, which is of its second one.
func (s *Solver) assert(second, glue int32) {
	first := s.clause[0]
	if second == noEvent {
		s.backtrack(0)
		s.restrict(first.Var, first.In, guessed)
		return
	}
	e, at := s.trail[second], int32(len(s.clauses))
	s.backtrack(int(e.level))
	s.clauses = append(s.clauses, Literal{Var(len(s.clause)), s.age()})
	s.clauses = append(s.clauses, s.clause...)
	s.learnt = append(s.learnt, learntClause{at, glue})
	s.watch(at, first, first.In&s.open[first.Var], s.clause[1])
	s.watch(at, s.clause[1], e.removed&s.clause[1].In, first)
	s.restrict(first.Var, first.In, byClause.at(at))
}

// decay makes later contradictions count for more.
func (s *Solver) decay() {
	const retention, huge = 0.998, 1e100
	s.increment /= retention
	if s.increment > huge {
		s.increment /= huge
		for i := range s.vars {
			s.vars[i].activity /= huge
		}
	}
}

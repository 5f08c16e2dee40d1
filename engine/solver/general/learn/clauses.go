package learn

import (
	"cmp"
	"slices"
)

// A watch wakes a clause when one value is gone. Each has two, in its first two literals:
// while both values are open, it forces nothing.
type watch struct {
	blocker Set // if its variable has only these, the clause holds
	v       Var
	clause  int32
}

// A learntClause may be forgotten.
type learntClause struct {
	at   int32
	glue int32 // how many guesses it ties together
}

// A clause's header has its length as the variable, and when it was last of use as the set.
func (s *Solver) literals(clause int32) []Literal {
	return s.clauses[clause+1 : clause+1+int32(s.clauses[clause].Var)]
}

// ageStep is the contradictions in a step of the age, which wraps around.
const ageStep = 64

func (s *Solver) age() Set { return Set(s.conflicts / ageStep) }

// Clause adds that one of some literals holds. No two are of one variable.
func (s *Solver) Clause(literals ...Literal) {
	start := len(s.clauses)
	s.clauses = append(s.clauses, Literal{})
	for _, l := range literals {
		l.In &= s.open[l.Var]
		if l.In == s.open[l.Var] {
			s.clauses = s.clauses[:start]
			return
		}
		if l.In != 0 {
			s.clauses = append(s.clauses, l)
		}
	}
	left := s.clauses[start+1:]
	switch len(left) {
	case 0:
		s.impossible = true
	case 1:
		s.restrict(left[0].Var, left[0].In, guessed)
	default:
		s.clauses[start].Var = Var(len(left))
		s.watch(int32(start), left[0], left[0].In, left[1])
		s.watch(int32(start), left[1], left[1].In, left[0])
		return
	}
	s.clauses = s.clauses[:start]
}

// onLosing and onTaking return the lists of watches for the lowest of some values.
func onLosing(v Var, values Set) int32 { return 2*Room*int32(v) + int32(values.Lowest()) }
func onTaking(v Var, values Set) int32 { return onLosing(v, values) + Room }

// watch takes one of some values of a literal: the one that its variable had last, which is likely to stay.
// A literal that lacks only one value sleeps until its variable takes that.
func (s *Solver) watch(clause int32, l Literal, values Set, blocker Literal) {
	var list int32
	if lacking := s.root[l.Var] &^ l.In; lacking.Single() && lacking != 0 {
		list = onTaking(l.Var, lacking)
	} else if likely := values & s.saved[l.Var]; likely != 0 {
		list = onLosing(l.Var, likely)
	} else {
		list = onLosing(l.Var, values)
	}
	s.watches[list] = append(s.watches[list], watch{blocker.In, blocker.Var, clause})
}

// visitWatches moves those of a value that is gone, and reports false on a contradiction.
func (s *Solver) visitWatches(v Var, list int32) bool {
	watches, kept, open := s.watches[list], 0, s.open
next:
	for i, w := range watches {
		if open[w.v]&^w.blocker == 0 {
			watches[kept] = w
			kept++
			continue
		}
		literals := s.literals(w.clause)
		if literals[0].Var == v {
			literals[0], literals[1] = literals[1], literals[0]
		}
		other := literals[0]
		if open[other.Var]&^other.In != 0 {
			for at := 1; at < len(literals); at++ {
				if l := literals[at]; open[l.Var]&l.In != 0 {
					literals[1], literals[at] = l, literals[1]
					s.watch(w.clause, l, open[l.Var]&l.In, other)
					continue next
				}
			}
		}
		watches[kept] = watch{other.In, other.Var, w.clause}
		kept++
		if !s.restrict(other.Var, other.In, byClause.at(w.clause)) {
			s.watches[list] = append(watches[:kept], watches[i+1:]...)
			return false
		}
	}
	s.watches[list] = watches[:kept]
	return true
}

// A clause is the worse the more guesses it ties together, and the longer it has been of no use.
const (
	glueCost = 3000 // as many contradictions of idleness
	keptGlue = 3    // up to this it is never forgotten
)

// forget drops the worse half of the learnt clauses, and from the others what is settled. No guess may stand.
func (s *Solver) forget() {
	old, learnt := s.clauses, s.learnt
	badness := func(c learntClause) int { return int(s.age()-old[c.at].In)*ageStep + int(c.glue)*glueCost }
	slices.SortStableFunc(learnt, func(a, b learntClause) int { return cmp.Compare(badness(a), badness(b)) })
	const stated, forgotten = 0, -1
	glues := make(map[int32]int32, len(learnt))
	for i, c := range learnt {
		glues[c.at] = c.glue
		if i > len(learnt)/2 && c.glue > keptGlue {
			glues[c.at] = forgotten
		}
	}
	s.clauses = make([]Literal, 0, len(old))
	s.learnt = nil
	for i := range s.watches {
		s.watches[i] = s.watches[i][:0]
	}
	for at, end := int32(0), int32(0); int(at) < len(old); at = end {
		end = at + 1 + int32(old[at].Var)
		glue, start := glues[at], len(s.clauses)
		if glue != forgotten {
			s.Clause(old[at+1 : end]...)
		}
		if glue != stated && len(s.clauses) > start {
			s.clauses[start].In = old[at].In
			s.learnt = append(s.learnt, learntClause{int32(start), glue})
		}
	}
}

package learn

import "slices"

// A sum is a Sum as a propagator, with room for one call.
type sum struct {
	Sum
	sets    []Set
	groups  []edges
	reached []sums // by the terms before each
}

// Sum adds one.
func (s *Solver) Sum(u Sum) {
	n := len(u.Terms)
	s.hasSums = true
	s.add(&sum{u, make([]Set, n), make([]edges, n), make([]sums, n+1)}, u.Vars())
}

func (u *sum) propagate(s *Solver, why reason) bool {
	for i, t := range u.Terms {
		u.sets[i] = s.open[t.Var]
	}
	ok := u.Narrow(u.sets)
	if !ok {
		return s.restrict(u.Terms[0].Var, 0, why)
	}
	for i, t := range u.Terms {
		if left := u.sets[i]; left != s.open[t.Var] { // each side has a reason of its own
			s.restrict(t.Var, upTo(left.highest()), why)
			s.restrict(t.Var, from(left.Lowest()), why)
			s.restrict(t.Var, left, why)
		}
	}
	return true
}

// An excess is the way in which a sum misses its total.
type excess bool

const (
	tooGreat excess = true
	tooSmall excess = false
)

func (u *sum) explain(s *Solver, event int32, v Var, values Set) {
	own := 0
	for i, t := range u.Terms {
		u.sets[i] = s.openBefore(t.Var, event)
		if t.Var == v {
			own = i
			u.sets[i] = values
		}
	}
	switch b := u.bounds(u.sets, u.groups); {
	case b.plain.misses(tooGreat):
		u.explainBound(s, own, -b.plain.over-1, tooGreat)
	case b.plain.misses(tooSmall):
		u.explainBound(s, own, -b.plain.under-1, tooSmall)
	case b.distinct.misses(tooGreat):
		u.explainDistinct(s, own, tooGreat)
	case b.distinct.misses(tooSmall):
		u.explainDistinct(s, own, tooSmall)
	default:
		u.explainGaps(s, own)
	}
}

func (s slack) misses(way excess) bool {
	return way == tooGreat && s.over < 0 || way == tooSmall && s.under < 0
}

// loss returns the values of a term whose loss adds to an excess, and how much it does.
func (t Term) loss(root, set Set, way excess) (lost Set, effect int) {
	if (way == tooGreat) == (t.Weight > 0) {
		return root & upTo(set.Lowest()-1), (set.Lowest() - root.Lowest()) * t.size()
	}
	return root & from(set.highest()+1), (root.highest() - set.highest()) * t.size()
}

// explainBound leaves terms out of the causes as long as the sum misses without them.
func (u *sum) explainBound(s *Solver, own, spare int, way excess) {
	for i, t := range u.Terms {
		lost, effect := t.loss(s.root[t.Var], u.sets[i], way)
		if i == own || lost&^s.causes[t.Var] == 0 {
			continue
		}
		if effect <= spare {
			spare -= effect
		} else {
			s.addCause(t.Var, lost)
		}
	}
}

// explainDistinct gives each term back what it has lost, as far as the sum still misses.
func (u *sum) explainDistinct(s *Solver, own int, way excess) {
	for i, t := range u.Terms {
		set := u.sets[i]
		lost, _ := t.loss(s.root[t.Var], set, way)
		if i == own || lost&^s.causes[t.Var] == 0 {
			continue
		}
		u.sets[i] = s.root[t.Var]
		if !u.bounds(u.sets, u.groups).distinct.misses(way) {
			u.sets[i] = set
			s.addCause(t.Var, lost)
		}
	}
}

// explainGaps gives each term back the values with which the total is still out of reach.
func (u *sum) explainGaps(s *Solver, own int) {
	over := u.Total
	u.reached[0] = 1
	for i, t := range u.Terms {
		least := t.least(s.root[t.Var])
		over -= least
		u.reached[i+1] = t.shifted(u.reached[i], u.sets[i], least)
	}
	if over >= sumsLimit {
		for i, t := range u.Terms {
			if i != own {
				s.addCause(t.Var, ^u.sets[i])
			}
		}
		return
	}
	needed := sums(1) << over
	for i, t := range slices.Backward(u.Terms) {
		values := s.root[t.Var]
		least := t.least(values)
		if i == own {
			values = u.sets[i]
		}
		var before sums
		var lost Set
		for ; values != 0; values &= values - 1 {
			if rest := needed >> uint(t.Weight*values.Lowest()-least); rest&u.reached[i] != 0 {
				lost |= values & -values
			} else {
				before |= rest
			}
		}
		s.addCause(t.Var, lost)
		needed = before
	}
}

package learn

import "slices"

// An excess is the way in which a sum misses its total.
type excess bool

const (
	tooGreat excess = true
	tooSmall excess = false
)

func (u *sum) explain(s *Solver, event int32, v Var, values Set) {
	own := 0
	for i, t := range u.terms {
		u.sets[i] = s.openBefore(t.Var, event)
		if t.Var == v {
			own = i
			u.sets[i] = values
		}
	}
	switch over, under := u.slacks(); {
	case over < 0:
		u.explainBound(s, own, -over-1, tooGreat)
	case under < 0:
		u.explainBound(s, own, -under-1, tooSmall)
	case u.crowded && u.misses(tooGreat):
		u.explainCrowded(s, own, tooGreat)
	case u.crowded && u.misses(tooSmall):
		u.explainCrowded(s, own, tooSmall)
	default:
		u.explainGaps(s, own)
	}
}

func (u *sum) misses(way excess) bool {
	over, under := u.slacks()
	up, down := u.crowding()
	return way == tooGreat && over < up || way == tooSmall && under < down
}

// loss returns the values of a term whose loss adds to an excess, and how much it does.
func (t Term) loss(root, set Set, way excess) (lost Set, effect int) {
	if (way == tooGreat) == (t.Weight > 0) {
		return root & upTo(set.lowest()-1), (set.lowest() - root.lowest()) * t.size()
	}
	return root & from(set.highest()+1), (root.highest() - set.highest()) * t.size()
}

// explainBound leaves terms unblamed within what is to spare.
func (u *sum) explainBound(s *Solver, own, spare int, way excess) {
	for i, t := range u.terms {
		lost, effect := t.loss(s.root[t.Var], u.sets[i], way)
		if i == own || lost&^s.need[t.Var] == 0 {
			continue
		}
		if effect <= spare {
			spare -= effect
		} else {
			s.blame(t.Var, lost)
		}
	}
}

// explainCrowded gives each term back what it has lost, as far as the sum still misses.
func (u *sum) explainCrowded(s *Solver, own int, way excess) {
	for i, t := range u.terms {
		set := u.sets[i]
		lost, _ := t.loss(s.root[t.Var], set, way)
		if i == own || lost&^s.need[t.Var] == 0 {
			continue
		}
		u.sets[i] = s.root[t.Var]
		if !u.misses(way) {
			u.sets[i] = set
			s.blame(t.Var, lost)
		}
	}
}

// explainGaps gives each term back the values with which the total is still out of reach.
func (u *sum) explainGaps(s *Solver, own int) {
	over := u.total
	u.reached[0] = 1
	for i, t := range u.terms {
		least, _ := t.bounds(s.root[t.Var])
		over -= least
		u.reached[i+1] = t.shifted(u.reached[i], u.sets[i], least)
	}
	if over >= sumsRoom {
		for i, t := range u.terms {
			if i != own {
				s.blame(t.Var, ^u.sets[i])
			}
		}
		return
	}
	needed := sums(1) << over
	for i, t := range slices.Backward(u.terms) {
		values := s.root[t.Var]
		least, _ := t.bounds(values)
		if i == own {
			values = u.sets[i]
		}
		var before sums
		var blamed Set
		for ; values != 0; values &= values - 1 {
			if rest := needed >> uint(t.Weight*values.lowest()-least); rest&u.reached[i] != 0 {
				blamed |= values & -values
			} else {
				before |= rest
			}
		}
		s.blame(t.Var, blamed)
		needed = before
	}
}

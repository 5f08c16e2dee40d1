package learn

import (
	"math/bits"
	"slices"
)

// A Term is a variable's value, counted from 0, times a weight.
type Term struct {
	Var     Var
	Weight  int
	Differs bool // from the term before it, and from all that that one does; it has their weight
}

func (t Term) size() int { return max(t.Weight, -t.Weight) }

// bounds returns the least and the most that a term can add.
func (t Term) bounds(values Set) (least, most int) {
	least, most = t.Weight*values.lowest(), t.Weight*values.highest()
	return min(least, most), max(least, most)
}

// sums has a bit for each sum above the least.
type sums uint64

const sumsRoom = 64

// shifted returns the sums that follow from some when a term adds one of its values, counted from a base.
func (t Term) shifted(from sums, values Set, base int) (next sums) {
	for ; values != 0; values &= values - 1 {
		next |= from << uint(t.Weight*values.lowest()-base)
	}
	return next
}

// A sum has terms that add up to a total.
type sum struct {
	terms   []Term
	total   int
	crowded bool // some terms differ

	// These are room for one call, by term.
	sets    []Set
	edges   []edges
	reached []sums // by those before it
}

// edges are how high a group of different terms reaches when all are least, and how low when all are greatest.
type edges struct{ high, low int }

// Sum adds that some terms, each of another variable, add up to a total.
func (s *Solver) Sum(terms []Term, total int) {
	n := len(terms)
	u := &sum{terms: terms, total: total, sets: make([]Set, n), edges: make([]edges, n), reached: make([]sums, n+1)}
	var vars []Var
	for _, t := range terms {
		vars = append(vars, t.Var)
		u.crowded = u.crowded || t.Differs
	}
	s.hasSums = true
	s.add(u, vars)
}

// slacks returns by how much the total is above the least sum, and below the greatest.
func (u *sum) slacks() (over, under int) {
	over, under = u.total, -u.total
	for i, t := range u.terms {
		least, most := t.bounds(u.sets[i])
		over -= least
		under += most
	}
	return over, under
}

// crowding returns how much nearer the bounds are because terms must differ, and notes each group's edges.
func (u *sum) crowding() (up, down int) {
	for first := 0; first < len(u.terms); {
		end := first + 1
		for end < len(u.terms) && u.terms[end].Differs {
			end++
		}
		var lows, highs uint32 // the values taken, from either end
		raised, lowered := 0, 0
		for _, set := range u.sets[first:end] {
			low, high := set.lowest(), Room-1-set.highest()
			freeLow, freeHigh := bits.TrailingZeros32(^lows>>low), bits.TrailingZeros32(^highs>>high)
			lows |= 1 << (low + freeLow)
			highs |= 1 << (high + freeHigh)
			raised += freeLow
			lowered += freeHigh
		}
		t := u.terms[first]
		if t.Weight < 0 {
			raised, lowered = lowered, raised
		}
		up += t.size() * raised
		down += t.size() * lowered
		for ; first < end; first++ {
			u.edges[first] = edges{bits.Len32(lows) - 1, Room - bits.Len32(highs)}
		}
	}
	return up, down
}

// exactTerms is how few terms must be open for gaps between their values to be worth a look.
const exactTerms = 3

func (u *sum) propagate(s *Solver, why reason) bool {
	open := 0
	for i, t := range u.terms {
		u.sets[i] = s.open[t.Var]
		if !u.sets[i].single() {
			open++
		}
	}
	over, under := u.slacks()
	if over < 0 || under < 0 {
		return s.restrict(u.terms[0].Var, 0, why)
	}
	if u.crowded && open > 1 {
		events := len(s.trail)
		ok := u.propagateCrowded(s, over, under, why)
		if !ok || len(s.trail) > events {
			return ok
		}
	}
	if open > 0 && open <= exactTerms && over < sumsRoom {
		return u.propagateExactly(s, over, why)
	}
	for i := range u.terms {
		ok := u.bound(s, i, edges{u.sets[i].lowest(), u.sets[i].highest()}, over, under, why)
		if !ok {
			return false
		}
	}
	return true
}

func (u *sum) propagateCrowded(s *Solver, over, under int, why reason) bool {
	up, down := u.crowding()
	if up+down == 0 {
		return true
	}
	if over < up || under < down {
		return s.restrict(u.terms[0].Var, 0, why)
	}
	for i := range u.terms {
		ok := u.bound(s, i, u.edges[i], over-up, under-down, why)
		if !ok {
			return false
		}
	}
	return true
}

// bound keeps a term from going further past its edges than the slacks allow. Each side is an event of its own.
func (u *sum) bound(s *Solver, i int, e edges, rise, fall int, why reason) bool {
	t := u.terms[i]
	if min(rise, fall) >= t.size()*(u.sets[i].highest()-u.sets[i].lowest()) {
		return true
	}
	if t.Weight < 0 {
		rise, fall = fall, rise
	}
	return s.restrict(t.Var, upTo(e.high+rise/t.size()), why) && s.restrict(t.Var, from(e.low-fall/t.size()), why)
}

// propagateExactly keeps the values that are part of some choice with the total.
func (u *sum) propagateExactly(s *Solver, over int, why reason) bool {
	u.reached[0] = 1
	for i, t := range u.terms {
		least, _ := t.bounds(u.sets[i])
		u.reached[i+1] = t.shifted(u.reached[i], u.sets[i], least)
	}
	needed := sums(1) << over
	for i, t := range slices.Backward(u.terms) {
		var before sums
		var keep Set
		least, _ := t.bounds(u.sets[i])
		for values := u.sets[i]; values != 0; values &= values - 1 {
			if fitting := needed >> uint(t.Weight*values.lowest()-least) & u.reached[i]; fitting != 0 {
				before |= fitting
				keep |= values & -values
			}
		}
		ok := s.restrict(t.Var, keep, why)
		if !ok {
			return false
		}
		needed = before
	}
	return true
}

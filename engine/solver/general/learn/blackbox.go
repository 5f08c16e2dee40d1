package learn

import "slices"

// A blackBox is a constraint of which only its narrowing is known.
type blackBox struct {
	vars        []Var
	narrow      func([]Set) bool
	sets, trial []Set
}

// Narrowing adds a constraint on different variables by a function that strikes values out, and
// reports false if it cannot be met.
func (s *Solver) Narrowing(vars []Var, narrow func([]Set) bool) {
	s.add(&blackBox{vars, narrow, make([]Set, len(vars)), make([]Set, len(vars))}, vars)
}

func (b *blackBox) propagate(s *Solver, why reason) bool {
	for i, v := range b.vars {
		b.sets[i] = s.open[v]
	}
	ok := b.narrow(b.sets)
	if !ok {
		return s.restrict(b.vars[0], 0, why)
	}
	for i, v := range b.vars {
		s.restrict(v, b.sets[i], why)
	}
	return true
}

func (b *blackBox) isRefuted() bool {
	copy(b.trial, b.sets)
	return !b.narrow(b.trial)
}

// explain gives each variable back what it has lost, as far as the values stay refuted.
func (b *blackBox) explain(s *Solver, event int32, v Var, values Set) {
	for i, other := range b.vars {
		b.sets[i] = s.openBefore(other, event)
	}
	own := slices.Index(b.vars, v)
	before := b.sets[own]
	b.sets[own] = values
	if !b.isRefuted() { // the narrowing needed its other values, to see that these fail
		b.sets[own] = before
		for i, other := range b.vars {
			s.addCause(other, ^b.sets[i])
		}
		return
	}
	for i, other := range b.vars {
		kept := b.sets[i]
		restored := kept | s.root[other]&^s.causes[other] // what is a cause already costs nothing
		if i == own || restored == kept {
			continue
		}
		b.sets[i] = restored
		if !b.isRefuted() {
			b.sets[i] = kept
			s.addCause(other, ^kept)
		}
	}
}

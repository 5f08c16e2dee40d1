package engine

import (
	"slices"

	"tvsudoku/engine/internal/learn"
)

// A model is a puzzle as the learning solver takes it. Its first variables are the cells.
type model struct {
	*learn.Solver
	*Shape
	equations []equation // those that the rules state
}

func in(c Cell, digits DigitSet) learn.Literal {
	return learn.Literal{Var: learn.Var(c), In: learn.Set(digits)}
}

func varsOf(cells []Cell) (vars []learn.Var) {
	for _, c := range cells {
		vars = append(vars, learn.Var(c))
	}
	return vars
}

// newModel is given candidates from which the singles have been struck.
func newModel(s *Shape, open candidates) *model {
	m := &model{Solver: new(learn.Solver), Shape: s}
	for c, digits := range open {
		m.Solver.Peers(m.Cell(learn.Set(digits)), varsOf(s.peers[c]))
	}
	for _, house := range s.houses {
		for d := range digitsUpTo(s.size).All() {
			m.Clause(places(house.Cells, d)...)
		}
	}
	for _, c := range s.stated.all {
		m.state(c)
	}
	for _, c := range s.implied().all[len(s.stated.all):] {
		m.state(c)
	}
	for _, e := range consequences(s, m.equations) {
		m.equate(e)
	}
	return m
}

func places(cells []Cell, d Digit) (literals []learn.Literal) {
	for _, c := range cells {
		literals = append(literals, in(c, d.set()))
	}
	return literals
}

// choice adds a helper that is like a cell with the digits up to a count.
func (m *model) choice(count int) Cell { return Cell(m.Helper(learn.Set(digitsUpTo(count)))) }

func (m *model) state(c *Constraint) {
	switch state := definitions[c.Kind].model; {
	case len(c.Cells) == 2:
		m.pair(c.Cells, c.narrow)
	case state != nil:
		state(m, c.Rule)
	default:
		m.narrowing(c.Cells, c.narrow)
	}
}

// narrowing states a constraint by its function. A line may pass a cell twice.
func (m *model) narrowing(cells []Cell, narrow func([]DigitSet)) {
	different := slices.Compact(slices.Sorted(slices.Values(cells)))
	digits, places := make([]DigitSet, len(cells)), make([]int, len(cells))
	for i, c := range cells {
		places[i] = slices.Index(different, c)
	}
	m.Narrowing(varsOf(different), func(sets []learn.Set) {
		for i, place := range places {
			digits[i] = DigitSet(sets[place])
		}
		narrow(digits)
		for i, place := range places {
			sets[place] &= learn.Set(digits[i])
		}
	})
}

// pair says of each digit of either cell which ones the other must then have.
func (m *model) pair(cells []Cell, narrow func([]DigitSet)) {
	if cells[0] == cells[1] {
		m.narrowing(cells, narrow)
		return
	}
	all := digitsUpTo(m.size)
	for own, c := range cells {
		var partners [mostDigits + 1]DigitSet
		for d := range all.All() {
			for other := range all.All() {
				sets := [2]DigitSet{other.set(), other.set()}
				sets[own] = d.set()
				narrow(sets[:])
				if sets[0] != 0 && sets[1] != 0 {
					partners[d] |= other.set()
				}
			}
		}
		for d := range all.All() {
			if slices.Index(partners[1:], partners[d]) < int(d-1) {
				continue
			}
			alike := digitsWhere(m.size, func(other int) bool { return partners[other]&^partners[d] == 0 })
			m.Clause(in(c, ^alike), in(cells[1-own], partners[d]))
		}
	}
}

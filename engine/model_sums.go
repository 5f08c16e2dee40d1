package engine

import (
	"slices"

	"tvsudoku/engine/internal/learn"
)

// A weighing gives some cells a weight in a sum.
type weighing struct {
	cells  []Cell
	weight int
}

func modelSum(m *model, r Rule) { m.balance(r.smallValue(), weighing{r.Cells, 1}) }

// balance states that some parts add up to a total.
func (m *model) balance(total int, parts ...weighing) {
	e := equation{make([]int32, m.Area()), total}
	for _, part := range parts {
		for _, c := range part.cells {
			e.weights[c] += int32(part.weight)
		}
	}
	m.equations = append(m.equations, e)
	m.equate(e)
}

// equate hands an equation over with its cells in groups that must differ, the largest first.
func (m *model) equate(e equation) {
	cells := e.cells()
	if len(cells) == 0 {
		if e.total != 0 {
			m.Clause()
		}
		return
	}
	if e.weights[cells[0]] == 1 && len(m.largestGroup(cells, e)) == len(cells) {
		m.combinations(cells, combinationsOf(m.size, Rule{Cells: cells, Value: int64(e.total)}, 0, lessened))
	}
	var terms []learn.Term
	for len(cells) > 0 {
		group := m.largestGroup(cells, e)
		for i, c := range group {
			terms = append(terms, learn.Term{Var: learn.Var(c), Weight: int(e.weights[c]), Differs: i > 0})
			e.total -= int(e.weights[c]) // the solver counts values from 0
		}
		cells = slices.DeleteFunc(cells, func(c Cell) bool { return slices.Contains(group, c) })
	}
	m.Sum(terms, e.total)
}

func (m *model) largestGroup(cells []Cell, e equation) (largest []Cell) {
	for first := range cells {
		group := []Cell{cells[first]}
		for _, c := range slices.Concat(cells[first+1:], cells[:first]) {
			isApart := func(other Cell) bool { return !m.arePeers(c, other) }
			if e.weights[c] == e.weights[group[0]] && !slices.ContainsFunc(group, isApart) {
				group = append(group, c)
			}
		}
		if len(group) > len(largest) {
			largest = group
		}
	}
	return largest
}

// combinations gives cells that all differ a helper for which of some sets of digits they hold.
// It adds nothing if those are more than a variable has room for.
func (m *model) combinations(cells []Cell, choices []DigitSet) {
	if len(choices) == 0 {
		m.Clause()
	}
	if len(choices) == 0 || len(choices) > learn.Room {
		return
	}
	choice := m.choice(len(choices))
	for d := range digitsUpTo(m.size).All() {
		with := digitsWhere(len(choices), func(nth int) bool { return choices[nth-1].Has(d) })
		m.Clause(append(places(cells, d), in(choice, ^with))...)
		for _, c := range cells {
			m.Clause(in(c, ^d.set()), in(choice, with))
		}
	}
	for i, digits := range choices {
		for _, c := range cells {
			m.Clause(in(c, digits), in(choice, ^only(i+1)))
		}
	}
	// A cell that sees all of them, or all but one, leaves a digit of its own no other place there.
	for other := range m.Cells() {
		unseen := slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool { return m.arePeers(c, other) })
		if len(unseen) > 1 || len(unseen) == len(cells) || slices.Contains(cells, other) {
			continue
		}
		for d := range digitsUpTo(m.size).All() {
			without := digitsWhere(len(choices), func(nth int) bool { return !choices[nth-1].Has(d) })
			m.Clause(append(places(unseen, d), in(other, ^d.set()), in(choice, without))...)
		}
	}
}

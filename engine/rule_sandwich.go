package engine

import (
	"slices"

	"tvsudoku/engine/internal/learn"
	"tvsudoku/engine/phrase"
)

// In a row or a column, the digits between the lowest and the highest have a sum.
const sandwich RuleKind = "sandwich"

func init() {
	definitions[sandwich] = besideALine(definition{
		name:   phrase.New("Sandwich"),
		says:   phrase.New("a plain number outside is the sum between its line's lowest and highest number"),
		look:   labelled(Clue, NoFigure, ""),
		narrow: sandwiching,
		model:  modelSandwich,
		clues: onLines(topAndLeft, func(line []Digit) int {
			low, high := slices.Index(line, 1), slices.Index(line, Digit(len(line)))
			return total(line[min(low, high)+1 : max(low, high)])
		}),
		why: func(cells []string, r Rule) error {
			return phrase.New("from %s, the numbers between 1 and %d add up to %d", span(cells), len(cells), r.Value)
		},
	})
}

func sandwiching(s *Shape, r Rule) func([]DigitSet) {
	n, total, sums := s.size, r.smallValue(), runSums(s, r.Cells)
	lowest, highest := only(1), only(n)
	return func(sets []DigitSet) {
		narrowByCases(sets, n*n, func(nth int, trial []DigitSet) {
			low, high := nth/n, nth%n
			filling := trial[min(low, high)+1 : max(low, high, min(low, high)+1)]
			if low == high || trial[low]&lowest == 0 || trial[high]&highest == 0 || len(filling) == 0 && total != 0 {
				trial[0] = 0
				return
			}
			for i := range trial {
				trial[i] &^= lowest | highest
			}
			trial[low], trial[high] = lowest, highest
			sums[len(filling)](total, filling)
		})
	}
}

// modelSandwich has helpers for the places of the two crusts, and for the digits between them.
func modelSandwich(m *model, r Rule) {
	crust := only(1) | only(m.size)
	var fillings []DigitSet
	for count := range m.size - 1 {
		all := combinationsOf(m.size-1, Rule{Cells: r.Cells[:count], Value: r.Value}, 0, lessened)
		fillings = append(fillings, slices.DeleteFunc(all, func(digits DigitSet) bool { return digits.Has(1) })...)
	}
	if len(fillings) == 0 || len(fillings) > learn.Room {
		m.narrowing(r.Cells, sandwiching(m.Shape, r))
		return
	}
	filling, first, second := m.choice(len(fillings)), m.choice(m.size), m.choice(m.size)
	whose := func(passes func(DigitSet) bool) DigitSet {
		return digitsWhere(len(fillings), func(nth int) bool { return passes(fillings[nth-1]) })
	}
	for i, c := range r.Cells {
		here, before, behind := only(i+1), between(1, i), between(i+2, m.size)
		m.Clause(in(first, ^here), in(c, crust))
		m.Clause(in(second, ^here), in(c, crust))
		m.Clause(in(c, ^crust), in(first, here), in(second, here))
		var seconds, firsts DigitSet // that suit a crust here
		for count := range m.size - 1 {
			long := whose(func(digits DigitSet) bool { return digits.Len() == count })
			m.Clause(in(first, ^here), in(filling, ^long), in(second, only(i+count+2)))
			m.Clause(in(first, ^here), in(filling, long), in(second, ^only(i+count+2)))
			if long != 0 {
				seconds |= only(i + count + 2)
				firsts |= only(i - count)
			}
		}
		m.Clause(in(first, ^here), in(second, seconds))
		m.Clause(in(second, ^here), in(first, firsts))
		for d := range (digitsUpTo(m.size) &^ crust).All() {
			with, other := whose(func(digits DigitSet) bool { return digits.Has(d) }), in(c, ^d.set())
			m.Clause(other, in(filling, with), in(first, ^before), in(second, ^behind))
			m.Clause(other, in(filling, ^with), in(first, before))
			m.Clause(other, in(filling, ^with), in(second, behind))
		}
	}
}

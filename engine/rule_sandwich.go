package engine

import (
	"slices"
	"sync"

	"tvsudoku/engine/phrase"
	"tvsudoku/engine/solver/general/learn"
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
	fillings := make([]func() func([]DigitSet), s.size-1) // by their length
	for length := range fillings {
		fillings[length] = sync.OnceValue(func() func([]DigitSet) { return summing(s, r.on(r.Cells[:length]...)) })
	}
	lowest, highest := only(1), only(s.size)
	crusts := lowest | highest
	facing := func(set DigitSet) DigitSet { return set&lowest<<(s.size-1) | set&highest>>(s.size-1) }
	return func(sets []DigitSet) {
		room := make([]DigitSet, 2*len(sets))
		kept, trial := room[:len(sets)], room[len(sets):]
		for first, opening := range sets {
			for last := first + 1; last < len(sets) && opening&crusts != 0; last++ {
				closing := sets[last] & facing(opening)
				if closing == 0 || last == first+1 && r.Value != 0 {
					continue
				}
				for i, set := range sets {
					trial[i] = set &^ crusts
				}
				trial[first], trial[last] = facing(closing), closing
				if !slices.Contains(trial, 0) {
					fillings[last-first-1]()(trial[first+1 : last])
					keepCase(kept, trial)
				}
			}
		}
		copy(sets, kept)
	}
}

func modelSandwich(m model, r Rule) {
	var fillings []DigitSet
	for count := range m.size - 1 {
		all := combinationsOf(m.size-1, Rule{Cells: r.Cells[:count], Value: r.Value}, 0, lessened)
		fillings = append(fillings, slices.DeleteFunc(all, func(digits DigitSet) bool { return digits.Has(1) })...)
	}
	clauses := func(s *learn.Solver) { stateSandwich(s, r.Cells, fillings) }
	if len(fillings) == 0 || len(fillings) > learn.Room {
		clauses = nil
	}
	m.Narrowing(modelled(r.Cells), onSets(sandwiching(m.Shape, r)), clauses)
}

// stateSandwich has helpers for the places of the two crusts, and for which of some sets of digits lies between them.
func stateSandwich(s *learn.Solver, line []Cell, fillings []DigitSet) {
	size := len(line)
	in := func(c Cell, digits DigitSet) learn.Literal {
		return learn.Literal{Var: learn.Var(c), In: learn.Set(digits)}
	}
	choice := func(count int) Cell { return Cell(s.Helper(learn.Set(digitsUpTo(count)))) }
	crust, filling, first, second := only(1)|only(size), choice(len(fillings)), choice(size), choice(size)
	whose := func(passes func(DigitSet) bool) DigitSet {
		return digitsWhere(len(fillings), func(nth int) bool { return passes(fillings[nth-1]) })
	}
	for i, c := range line {
		here, before, behind := only(i+1), between(1, i), between(i+2, size)
		s.Clause(in(first, ^here), in(c, crust))
		s.Clause(in(second, ^here), in(c, crust))
		s.Clause(in(c, ^crust), in(first, here), in(second, here))
		var seconds, firsts DigitSet // that suit a crust here
		for count := range size - 1 {
			long := whose(func(digits DigitSet) bool { return digits.Len() == count })
			s.Clause(in(first, ^here), in(filling, ^long), in(second, only(i+count+2)))
			s.Clause(in(first, ^here), in(filling, long), in(second, ^only(i+count+2)))
			if long != 0 {
				seconds |= only(i + count + 2)
				firsts |= only(i - count)
			}
		}
		s.Clause(in(first, ^here), in(second, seconds))
		s.Clause(in(second, ^here), in(first, firsts))
		for d := range (digitsUpTo(size) &^ crust).All() {
			with, other := whose(func(digits DigitSet) bool { return digits.Has(d) }), in(c, ^d.set())
			s.Clause(other, in(filling, with), in(first, ^before), in(second, ^behind))
			s.Clause(other, in(filling, ^with), in(first, before))
			s.Clause(other, in(filling, ^with), in(second, behind))
		}
	}
}

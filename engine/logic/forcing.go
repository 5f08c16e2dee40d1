package logic

import (
	"slices"

	"tvsudoku/engine"
)

// An assumption follows one candidate's consequences, single by single.
type assumption struct {
	*board
	digits     engine.DigitSet // those that are followed
	open       []engine.DigitSet
	facts      []fact
	ruledOutBy []int16 // by node: the fact that ruled it out
}

// A fact is a placement, forced because its rivals were ruled out.
type fact struct {
	Candidate
	rivals []Candidate
}

// forcingChains assumes each candidate in turn, and reports those that lead to
// a contradiction. Following one digit alone is the easier kind.
func forcingChains(oneDigit bool, rating Rating) func(*board) {
	return func(b *board) {
		a := assumption{board: b, digits: b.digits, ruledOutBy: make([]int16, len(b.open)<<4)}
		for _, c := range b.candidates(b.all, b.digits) {
			if oneDigit {
				a.digits = digitSet(c.Digit)
			}
			if s, rivals, broken := a.follow(c); broken {
				a.trace(&s, rivals)
				s.Technique = ForcingChain
				s.Rating = min(89, rating+lengthRating(2*len(s.Keys)))
				s.Remove = []Candidate{c}
				b.found(s)
			}
		}
	}
}

// follow returns, if it comes to a contradiction, its place and the candidates
// that were all ruled out there.
func (a *assumption) follow(start Candidate) (s Step, rivals []Candidate, broken bool) {
	a.open = append(a.open[:0], a.board.open...)
	a.facts = append(a.facts[:0], fact{Candidate: start})
	// judge looks at a cell's or a house's candidates, of which one must be true.
	judge := func(options []Candidate) bool {
		rivals = slices.DeleteFunc(slices.Clone(options), func(c Candidate) bool { return a.open[c.Cell].Has(c.Digit) })
		if len(rivals) == len(options)-1 {
			last := options[slices.IndexFunc(options, func(c Candidate) bool { return a.open[c.Cell].Has(c.Digit) })]
			if !slices.ContainsFunc(a.facts, func(f fact) bool { return f.Candidate == last }) {
				a.facts = append(a.facts, fact{last, rivals})
			}
		}
		return len(rivals) == len(options)
	}
	for i := 0; i < len(a.facts); i++ {
		for _, lost := range a.conflicts(a.facts[i].Candidate, true) {
			if !a.open[lost.Cell].Has(lost.Digit) || !a.digits.Has(lost.Digit) {
				continue
			}
			a.open[lost.Cell] = a.open[lost.Cell].Without(lost.Digit)
			a.ruledOutBy[nodeOf(lost)] = int16(i)
			if a.digits.Len() > 1 && a.open[lost.Cell].Len() <= 1 && judge(a.candidates(only(lost.Cell), a.digits)) {
				return Step{Broken: &Candidate{Cell: lost.Cell}}, rivals, true
			}
			for _, n := range a.housesOf[lost.Cell] {
				if h := a.houses[n]; a.room(h, lost.Digit) <= 1 && judge(a.candidates(h.set, digitSet(lost.Digit))) {
					return Step{Broken: &lost, Houses: []House{h.House}}, rivals, true
				}
			}
		}
	}
	return Step{}, nil, false
}

func (a *assumption) room(h *house, d engine.Digit) (count int) {
	for _, c := range h.Cells {
		count += int(a.open[c] >> (d - 1) & 1)
	}
	return count
}

// trace keeps the facts that the contradiction rests on.
func (a *assumption) trace(s *Step, rivals []Candidate) {
	needed := make([]bool, len(a.facts))
	for _, c := range rivals {
		needed[a.ruledOutBy[nodeOf(c)]] = true
	}
	for i, f := range slices.Backward(a.facts) {
		if !needed[i] {
			continue
		}
		s.Keys = append(s.Keys, f.Candidate)
		for _, c := range f.rivals {
			cause := a.ruledOutBy[nodeOf(c)]
			needed[cause] = true
			s.Links = append(s.Links, Link{a.facts[cause].Candidate, f.Candidate, Forces})
		}
	}
	slices.Reverse(s.Keys)
	slices.Reverse(s.Links)
}

// trial rules out a candidate of the tightest cell, on the solver's word alone.
func (b *board) trial(solution engine.Grid) Step {
	for count := 2; ; count++ {
		if cells := b.withCount(count); !cells.empty() {
			c := cells.first()
			wrong := Candidate{c, b.open[c].Without(solution[c]).Lowest()}
			return Step{Technique: Trial, Rating: 90, Cells: []engine.Cell{c}, Remove: []Candidate{wrong}}
		}
	}
}

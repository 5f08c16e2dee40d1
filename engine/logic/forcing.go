package logic

import (
	"iter"
	"slices"

	"tvsudoku/engine"
)

// An assumption follows one candidate's consequences, single by single.
type assumption struct {
	*board
	followed engine.DigitSet
	allRoom  [][17]uint8 // by house and digit: its places on the board

	left       [17]cellSet // by digit
	open       []engine.DigitSet
	room       [][17]uint8
	forced     []engine.DigitSet // by cell: the digits of the facts
	facts      []fact
	ruledOutBy []int16 // by node: the fact that ruled it out
	needed     []bool  // by fact
}

// A fact is a placement, forced because it is the last candidate of its cell or, with a house, its digit's last
// place there. As a contradiction, it was the last.
type fact struct {
	Candidate
	house *house
}

// forcingChains assumes each candidate in turn, and reports those that lead to
// a contradiction. Following one digit alone is the easier kind.
func forcingChains(oneDigit bool, lowest Rating) func(*board) {
	return func(b *board) {
		a := newAssumption(b)
		for _, c := range b.candidates(b.all, b.digits) {
			if oneDigit {
				a.followed = digitSet(c.Digit)
			}
			end, broken := a.follow(c)
			if !broken {
				continue
			}
			count := a.trace(end)
			if rating := min(89, lowest+lengthRating(2*count)); rating < b.bound {
				b.found(a.step(end, rating))
			}
		}
	}
}

func newAssumption(b *board) *assumption {
	a := &assumption{
		board: b, followed: b.digits, allRoom: make([][17]uint8, len(b.houses)),
		forced: make([]engine.DigitSet, len(b.open)), ruledOutBy: make([]int16, len(b.open)<<4),
	}
	for i, h := range b.houses {
		for d := range b.digits.All() {
			a.allRoom[i][d] = uint8(b.where[d].and(h.set).len())
		}
	}
	return a
}

// follow returns the contradiction, if it comes to one.
func (a *assumption) follow(start Candidate) (end fact, broken bool) {
	a.left = a.where
	a.open = append(a.open[:0], a.board.open...)
	a.room = append(a.room[:0], a.allRoom...)
	a.facts = a.facts[:0]
	clear(a.forced)
	a.force(fact{Candidate: start})
	for i := 0; i < len(a.facts); i++ {
		f := a.facts[i]
		for peer := range a.left[f.Digit].and(a.peers[f.Cell]).all() {
			end, broken = a.ruleOut(Candidate{peer, f.Digit}, i)
			if broken {
				return end, true
			}
		}
		for d := range (a.open[f.Cell] & a.followed).Without(f.Digit).All() {
			end, broken = a.ruleOut(Candidate{f.Cell, d}, i)
			if broken {
				return end, true
			}
		}
	}
	return end, false
}

func (a *assumption) force(f fact) {
	if !a.forced[f.Cell].Has(f.Digit) {
		a.forced[f.Cell] = a.forced[f.Cell].With(f.Digit)
		a.facts = append(a.facts, f)
	}
}

func (a *assumption) ruleOut(c Candidate, cause int) (end fact, broken bool) {
	open := a.open[c.Cell].Without(c.Digit)
	a.open[c.Cell] = open
	a.left[c.Digit] = a.left[c.Digit].minus(only(c.Cell))
	a.ruledOutBy[nodeOf(c)] = int16(cause)
	if a.followed == a.digits && open&(open-1) == 0 {
		if open == 0 {
			return fact{Candidate: c}, true
		}
		a.force(fact{Candidate: Candidate{c.Cell, open.Lowest()}})
	}
	for _, i := range a.housesOf[c.Cell] {
		a.room[i][c.Digit]--
		switch h := a.houses[i]; a.room[i][c.Digit] {
		case 0:
			return fact{c, h}, true
		case 1:
			a.force(fact{Candidate{a.left[c.Digit].and(h.set).first(), c.Digit}, h})
		}
	}
	return end, false
}

// causes yields, for each rival of a fact, the fact that ruled it out.
func (a *assumption) causes(f fact) iter.Seq[int16] {
	cells, digits := only(f.Cell), a.board.open[f.Cell]
	if f.house != nil {
		cells, digits = f.house.set.and(a.where[f.Digit]), digitSet(f.Digit)
	}
	return func(yield func(int16) bool) {
		for d := range digits.All() {
			for c := range cells.all() {
				if rival := (Candidate{c, d}); rival != f.Candidate && !yield(a.ruledOutBy[nodeOf(rival)]) {
					return
				}
			}
		}
	}
}

// trace marks the facts that a contradiction rests on, and counts them.
func (a *assumption) trace(end fact) (count int) {
	a.needed = append(a.needed[:0], make([]bool, len(a.facts))...)
	need := func(f fact) {
		for cause := range a.causes(f) {
			a.needed[cause] = true
		}
	}
	a.needed[a.ruledOutBy[nodeOf(end.Candidate)]] = true
	need(end)
	for i := len(a.facts) - 1; i > 0; i-- {
		if a.needed[i] {
			count++
			need(a.facts[i])
		}
	}
	return count + 1 // the assumption itself
}

// step writes down what trace has marked.
func (a *assumption) step(end fact, rating Rating) Step {
	start := a.facts[0].Candidate
	s := Step{Technique: ForcingChain, Rating: rating, Remove: []Candidate{start}, Broken: &Candidate{Cell: end.Cell}}
	if end.house != nil {
		s.Broken.Digit, s.Houses = end.Digit, []House{end.house.House}
	}
	for i := len(a.facts) - 1; i > 0; i-- {
		if f := a.facts[i]; a.needed[i] {
			s.Keys = append(s.Keys, f.Candidate)
			for cause := range a.causes(f) {
				s.Links = append(s.Links, Link{a.facts[cause].Candidate, f.Candidate, Forces})
			}
		}
	}
	s.Keys = append(s.Keys, start)
	slices.Reverse(s.Keys)
	slices.Reverse(s.Links)
	return s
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

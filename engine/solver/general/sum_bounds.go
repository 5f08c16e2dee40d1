package general

import (
	"math/bits"

	"tvsudoku/engine/solver/general/learn"
)

// A twoWay has a set in one half and its mirror image in the other, so that one operation works from both of its ends.
type twoWay uint32

const eachHalf twoWay = 1<<learn.Room | 1

// first keeps the first member of each half, and fromFirst fills each half from there on.
func (s twoWay) first() twoWay     { return s &^ (s - eachHalf) }
func (s twoWay) fromFirst() twoWay { return s | ^(s - eachHalf) }

// A twoWayTable has the twoWays of a set's low and high byte.
type twoWayTable [2][256]twoWay

// In a term's twoWay, the low half starts with the value that adds least to the sum.
var added, takenAway = newTwoWayTable(0), newTwoWayTable(learn.Room)

func newTwoWayTable(turn int) *twoWayTable {
	t := new(twoWayTable)
	for half := range t {
		for s := range t[half] {
			set := uint32(s) << (8 * half)
			t[half][s] = twoWay(bits.RotateLeft32(set|bits.Reverse32(set), turn))
		}
	}
	return t
}

const topValue = learn.Room - 1

// A sumBounds finds the least and the greatest sum of some terms.
type sumBounds struct {
	terms    []boundedTerm
	most     slack // if every term were first in its twoWay
	heaviest int
}

type boundedTerm struct {
	twoWays *twoWayTable
	cell    Cell
	inGroup twoWay // full if it must differ from the term before it, and from all that that one must; else empty
	weight  int    // without its sign
}

// A slack is by how much a total is above the least sum, and below the greatest.
type slack struct{ over, under int }

func newSumBounds(s learn.Sum) sumBounds {
	b := sumBounds{terms: make([]boundedTerm, len(s.Terms)), most: slack{s.Total, -s.Total}}
	for i, t := range s.Terms {
		term := boundedTerm{twoWays: added, cell: t.Var, weight: max(t.Weight, -t.Weight)}
		if t.Weight < 0 {
			term.twoWays = takenAway
			b.most.over += topValue * term.weight
		} else {
			b.most.under += topValue * term.weight
		}
		if t.Differs {
			term.inGroup = ^twoWay(0)
		}
		b.heaviest = max(b.heaviest, term.weight)
		b.terms[i] = term
	}
	return b
}

// A pick has a term's values in the least and the greatest sum, and all that it has.
type pick struct{ chosen, among twoWay }

// measure lets each term pick, from its own first value on, the first that its group has so far and has not taken.
// It also returns about how far one term can move the sum, and how many are open.
func (b *sumBounds) measure(t *backtracker) (s slack, widest int, open uint32) {
	var offered, taken twoWay
	s, margins, terms := b.most, topValue, b.terms
	for i := range terms {
		term := &terms[i]
		values := t.open[term.cell%maxCells]
		open += nonEmpty(values & (values - 1))
		own := term.twoWays[0][uint8(values)] | term.twoWays[1][values>>8]
		offered = offered&term.inGroup | own
		taken &= term.inGroup
		chosen := (offered &^ taken & own.fromFirst()).first() // if a half is empty, there is no solution to lose
		taken |= chosen
		t.picks[uint(i)%maxCells] = pick{chosen, own}
		low, high := Set(chosen).Lowest(), Set(chosen>>learn.Room).Lowest()
		s.over -= term.weight * low
		s.under -= term.weight * high
		margins = min(margins, low+high)
	}
	return s, (topValue - margins) * b.heaviest, open
}

// narrow follows measure. A term that leaves its pick frees that, or one to which a later term of its group had to
// move on. It can go no further past them than the slack allows.
func (b *sumBounds) narrow(t *backtracker, s slack) {
	var movedOn twoWay
	for i := len(b.terms) - 1; i >= 0; i-- {
		term, p := &b.terms[i], t.picks[uint(i)%maxCells]
		freed := p.chosen | movedOn
		movedOn = (movedOn | p.chosen&^p.among.first()) & term.inGroup
		lowest, highest := s.over, s.under // how many values may stay, counted from either end
		if term.weight > 1 {
			lowest, highest = s.over/term.weight, s.under/term.weight
		}
		lowest = min(learn.Room, lowest+bits.Len16(uint16(freed)))
		highest = min(learn.Room, highest+bits.Len16(uint16(freed>>learn.Room)))
		if term.twoWays == takenAway {
			lowest, highest = highest, lowest
		}
		t.restrict(term.cell, Set(uint32(1)<<(lowest&31)-1)&^Set(uint32(^Set(0))>>(highest&31)))
	}
}

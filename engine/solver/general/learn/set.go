package learn

import "math/bits"

// A Var is a variable, counted from 0.
type Var uint16

// A Set has a bit for each value.
type Set uint16

// Room is how many values a variable can have.
const Room = 16

// Lowest returns Room for an empty set.
func (s Set) Lowest() int { return bits.TrailingZeros16(uint16(s)) }

// Len counts the values.
func (s Set) Len() int { return bits.OnesCount16(uint16(s)) }

// Single reports that there is at most one.
func (s Set) Single() bool { return s&(s-1) == 0 }

func (s Set) highest() int { return bits.Len16(uint16(s)) - 1 }

// lowerHalf is what a guess keeps. What is learnt from it holds for a range, which sums and orders can use.
func (s Set) lowerHalf() Set {
	upper := s
	for range s.Len() / 2 {
		upper &= upper - 1
	}
	return s &^ upper
}

// upTo and from return all values on one side of one, which may lie outside the room.
func upTo(value int) Set { return ^from(value + 1) }
func from(value int) Set { return ^Set(0) << max(0, value) }

// Package digit has the types that the engine shares with its solvers.
package digit

import (
	"iter"
	"math/bits"
)

// A Digit is the number in a cell, from 1 to the puzzle's size.
type Digit uint8

// Empty is the Digit of a cell without a number.
const Empty Digit = 0

// A Set is a set of digits. The zero value is the empty set.
type Set uint16

// Set returns the set that holds only d, or nothing for Empty.
func (d Digit) Set() Set { return Set(uint32(1) << d >> 1) }

// Has reports whether d is in the set.
func (s Set) Has(d Digit) bool { return s&d.Set() != 0 }

// With returns the set with d added.
func (s Set) With(d Digit) Set { return s | d.Set() }

// Without returns the set with d taken out.
func (s Set) Without(d Digit) Set { return s &^ d.Set() }

// Len returns the number of digits in the set.
func (s Set) Len() int { return bits.OnesCount16(uint16(s)) }

// All yields the digits in rising order.
func (s Set) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0 && yield(rest.Lowest()); rest &= rest - 1 {
		}
	}
}

// Lowest returns the smallest digit of a set that is not empty.
func (s Set) Lowest() Digit { return Digit(bits.TrailingZeros16(uint16(s)) + 1) }

// Highest returns the greatest digit of a set, or Empty.
func (s Set) Highest() Digit { return Digit(bits.Len16(uint16(s))) }

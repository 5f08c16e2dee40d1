// Package houseset is a set of a shape's houses, by their indexes.
package houseset

import "math/bits"

// Limit is how many houses a shape may have. A samurai has 131.
const Limit = 192

// A Set is a struct, so that it lives in registers.
type Set struct{ a, b, c uint64 }

// Of returns the set of one house.
func Of(i int) Set {
	n := uint(i)
	return Set{1 << n, 1 << (n - 64), 1 << (n - 128)}
}

// Or returns the houses in either set.
func (s Set) Or(t Set) Set { return Set{s.a | t.a, s.b | t.b, s.c | t.c} }

// Xor returns those in only one of them.
func (s Set) Xor(t Set) Set { return Set{s.a ^ t.a, s.b ^ t.b, s.c ^ t.c} }

// Meets reports whether a house is in both.
func (s Set) Meets(t Set) bool { return s.a&t.a|s.b&t.b|s.c&t.c != 0 }

// Empty reports whether there is none.
func (s Set) Empty() bool { return s.a|s.b|s.c == 0 }

// First returns the lowest index in a set that is not empty, and the set without it.
func (s Set) First() (i int, rest Set) {
	switch {
	case s.a != 0:
		return bits.TrailingZeros64(s.a), Set{s.a & (s.a - 1), s.b, s.c}
	case s.b != 0:
		return 64 + bits.TrailingZeros64(s.b), Set{0, s.b & (s.b - 1), s.c}
	}
	return 128 + bits.TrailingZeros64(s.c), Set{0, 0, s.c & (s.c - 1)}
}

// Low returns a bit for each of the first 64, which are all that one plain grid has.
func (s Set) Low() uint64 { return s.a }

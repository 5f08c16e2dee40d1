package main

import "iter"

// A processor says how to spell the operations on vectors, and where their lanes lie.
//
// In its templates, {0} to {3} are the operands, {d} is the result's register, and {x} is an address or a label.
// A template of several lines gets a result's register that is no operand's.
type processor struct {
	name, feature string

	registers    int    // that can be allocated
	register     string // the format of one's name
	lanes, parts int    // of 16 bits in a register; registers in a vector
	place        func(triad) place
	fromMemory   bool // {0} of a template with one line may be an address

	templates map[operation]string
	// move returns a part of a vector in which each lane has the value of the triad at an offset.
	move func(v vector, part int, offset triad) *value
	// countBits returns how many of a lane's nine bits are set.
	countBits func(vector) vector
	// The formats of addresses, given a count of bytes. That of a constant is also given its table.
	source, target, spill, constant string
}

// A place is a lane in one of a vector's registers.
type place struct{ part, lane int }

type operation string

const (
	and      operation = "and"
	or       operation = "or"
	xor      operation = "xor"
	without  operation = "without" // {0} without the bits of {1}
	add      operation = "add"
	minimum  operation = "minimum"
	maximum  operation = "maximum"
	equal    operation = "equal"
	majority operation = "majority" // the bits of at least two of three
	lookUp   operation = "look up"  // for each byte of {0}, that entry of the table {1}
	above    operation = "above"    // the lower bytes of {0} as upper ones, and those of {1} below them

	// These ask in each lane whether {0} and {1} share a bit.
	unlessShared operation = "unless shared" // 0, or else {2}
	choice       operation = "choice"        // {2}, or else {3}

	load  operation = "load"
	store operation = "store"

	enter          operation = "enter" // {x} is the table of constants
	repeat         operation = "repeat"
	jumpIfAny      operation = "jump if any"
	jumpUnlessAny  operation = "jump unless any"
	returnGreatest operation = "return the greatest"
	returnNamed    operation = "return" // {x} is a constant of the solver's
)

func triads() iter.Seq[triad] {
	return func(yield func(triad) bool) {
		for i := range 27 {
			if !yield(triad{i / 9, i / 3 % 3, i % 3}) {
				return
			}
		}
	}
}

// index returns where a triad of a position's vector lies, counted in lanes.
func (p processor) index(slot int, t triad) int {
	at := p.place(t)
	return (slot*p.parts+at.part)*p.lanes + at.lane
}

// sources returns, by lane, where a part's values come from. Lanes without a triad are left out.
func (p processor) sources(part int, offset triad) map[int]place {
	from := map[int]place{}
	for t := range triads() {
		if to := p.place(t); to.part == part {
			from[to.lane] = p.place(t.plus(offset))
		}
	}
	return from
}

// bytePair returns the entry of a byte shuffle's table that takes a lane from its own 16 bytes.
func bytePair(lane int) uint16 { return uint16(0x0202*(lane%8) + 0x0100) }

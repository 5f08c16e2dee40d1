package main

import (
	"encoding/binary"
	"slices"
)

// A vector has 16 bits for each of the 27 triads, in as many registers as that takes. Its other lanes hold anything.
type vector struct {
	*kernel
	values []*value // by part
}

func (k *kernel) vectorOf(part func(int) *value) vector {
	v := vector{kernel: k}
	for i := range k.parts {
		v.values = append(v.values, part(i))
	}
	return v
}

func (k *kernel) lanewise(op operation, operands ...vector) vector {
	return k.apply(k.templates[op], operands...)
}

func (k *kernel) apply(template string, operands ...vector) vector {
	return k.vectorOf(func(part int) *value {
		var values []*value
		for _, v := range operands {
			values = append(values, v.values[part])
		}
		return k.computed(template, values...)
	})
}

func (v vector) and(o vector) vector     { return v.lanewise(and, o, v) }
func (v vector) or(o vector) vector      { return v.lanewise(or, o, v) }
func (v vector) xor(o vector) vector     { return v.lanewise(xor, o, v) }
func (v vector) without(o vector) vector { return v.lanewise(without, v, o) }
func (v vector) add(o vector) vector     { return v.lanewise(add, o, v) }
func (v vector) min(o vector) vector     { return v.lanewise(minimum, o, v) }
func (v vector) max(o vector) vector     { return v.lanewise(maximum, o, v) }
func (v vector) less1() vector           { return v.add(v.all(-1)) }
func (v vector) isZero() vector          { return v.lanewise(equal, v.all(0), v) }

// above returns lanes of two bytes, the upper one from this vector.
func (v vector) above(lower vector) vector { return v.lanewise(above, v, lower) }

// lookUp replaces each byte by a table's entry.
func (v vector) lookUp(table [16]uint8) vector {
	lanes := make([]uint16, v.lanes)
	for i := range lanes {
		lanes[i] = binary.LittleEndian.Uint16(table[2*i%len(table):])
	}
	return v.lanewise(lookUp, v, v.vectorOf(func(int) *value { return v.literal(lanes) }))
}

// unlessShared empties the lanes in which two vectors share a bit.
func (v vector) unlessShared(a, b vector) vector { return v.lanewise(unlessShared, a, b, v) }

func ifShared(a, b, then, otherwise vector) vector { return a.lanewise(choice, a, b, then, otherwise) }

// inFirstPart leaves out all other registers. On every processor, the first has a triad of each band.
func (v vector) inFirstPart() vector { return vector{v.kernel, v.values[:1]} }

// from gives each triad the value of the one at an offset.
func (v vector) from(offset triad) vector {
	return v.vectorOf(func(part int) *value { return v.move(v, part, triad{}.plus(offset)) })
}

func (k *kernel) all(n int) vector {
	return k.vectorOf(func(int) *value { return k.literal(slices.Repeat([]uint16{uint16(n)}, k.lanes)) })
}

// constant has 0 in the lanes without a triad.
func (k *kernel) constant(of func(triad) int) vector {
	return k.vectorOf(func(part int) *value {
		lanes := make([]uint16, k.lanes)
		for t := range triads() {
			if at := k.place(t); at.part == part {
				lanes[at.lane] = uint16(of(t))
			}
		}
		return k.literal(lanes)
	})
}

// folded combines a vector's registers into one, without the lanes that have no triad.
// Those with the same such lanes are combined first, to be masked together.
func (v vector) folded(op operation) (whole *value) {
	combined := func(a, b *value) *value {
		if a == nil {
			return b
		}
		return v.computed(v.templates[op], b, a)
	}
	masks, full := v.constant(func(triad) int { return -1 }).values, v.all(-1).values[0]
	var alike *value
	for part, next := range v.values {
		alike = combined(alike, next)
		if part+1 < len(v.values) && masks[part+1] == masks[part] {
			continue
		}
		if masks[part] != full {
			alike = v.computed(v.templates[and], masks[part], alike)
		}
		whole, alike = combined(whole, alike), nil
	}
	return whole
}

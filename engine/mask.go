package engine

// An entryMask selects parts of an entry: its number, its colour, its flags, and each of its notes and strokes.
type entryMask Entry

// difference returns the parts in which two entries differ.
func difference(a, b Entry) entryMask {
	p := entryMask(combine(a, b, func(x, y uint16) uint16 { return x ^ y }))
	if p.Digit != Empty {
		p.Digit = ^Digit(0)
	}
	if p.Colour != 0 {
		p.Colour = ^Colour(0)
	}
	p.Lines |= p.Crosses // a stroke is one or the other
	p.Crosses = p.Lines
	return p
}

func (p entryMask) with(other entryMask) entryMask {
	return entryMask(combine(Entry(p), Entry(other), func(x, y uint16) uint16 { return x | y }))
}

func (p entryMask) without(other entryMask) entryMask {
	return entryMask(combine(Entry(p), Entry(other), func(x, y uint16) uint16 { return x &^ y }))
}

// taking returns the entry with the masked parts replaced by those of another.
func (e Entry) taking(other Entry, p entryMask) Entry {
	taken := combine(other, Entry(p), func(x, y uint16) uint16 { return x & y })
	return Entry(entryMask(e).without(p).with(entryMask(taken)))
}

// combine applies a bitwise operation to each field of two entries.
func combine(a, b Entry, op func(x, y uint16) uint16) Entry {
	set := func(x, y DigitSet) DigitSet { return DigitSet(op(uint16(x), uint16(y))) }
	e := Entry{
		Digit:   Digit(op(uint16(a.Digit), uint16(b.Digit))),
		Marked:  op(bit(a.Marked), bit(b.Marked)) != 0,
		Notes:   set(a.Notes, b.Notes),
		Corners: set(a.Corners, b.Corners),
		Kept:    set(a.Kept, b.Kept),
		Refuted: set(a.Refuted, b.Refuted),
		Summed:  op(bit(a.Summed), bit(b.Summed)) != 0,
		Colour:  Colour(op(uint16(a.Colour), uint16(b.Colour))),
		Lines:   Strokes(op(uint16(a.Lines), uint16(b.Lines))),
		Crosses: Strokes(op(uint16(a.Crosses), uint16(b.Crosses))),
	}
	for i := range e.NoteColours {
		e.NoteColours[i] = set(a.NoteColours[i], b.NoteColours[i])
	}
	return e
}

func bit(set bool) uint16 {
	if set {
		return 1
	}
	return 0
}

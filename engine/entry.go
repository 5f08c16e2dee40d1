package engine

// An Entry is what a cell holds.
type Entry struct {
	Digit  Digit
	Marked bool
	Notes  DigitSet // they stay under a number, and come back when it is erased

	Corners DigitSet // notes that say where a number can go, and not all that the cell can hold
	Kept    DigitSet // notes of either kind that were made though impossible, so tidying spares them
	Refuted DigitSet // candidates that a hint has struck out; later hints build on that, whatever the notes say

	Summed bool // it is chosen to be added up

	Colour      Colour
	NoteColours [LastColour]DigitSet // the notes in each colour, from the first

	Lines   Strokes // drawn with the pen
	Crosses Strokes // crossed out with the pen: no line runs there
}

// A Colour is one of those that a player puts on cells and notes, from 1. Zero is none.
type Colour uint8

// LastColour is the highest.
const LastColour Colour = 4

// OnGiven returns what a cell with a given can keep of the entry.
func (e Entry) OnGiven(given Digit) Entry {
	return Entry{Digit: given, Marked: e.Marked, Summed: e.Summed, Colour: e.Colour, Lines: e.Lines, Crosses: e.Crosses}
}

// noted returns every digit that the entry says something about, beside its number.
func (e Entry) noted() DigitSet {
	all := e.Notes | e.Corners | e.Kept | e.Refuted
	for _, coloured := range e.NoteColours {
		all |= coloured
	}
	return all
}

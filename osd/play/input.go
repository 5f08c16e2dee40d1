package play

import (
	"tvsudoku/engine"
)

// A Tool is what a digit does to a cell.
type Tool uint8

const (
	Numbers Tool = iota
	CentreNotes
	CornerNotes
	CellColours
	NoteColours
	Summing
	Pen
)

func (t Tool) takesSelection() bool { return t != Numbers && t != Summing && t != Pen }

// An Input is a seat's input mode. It is no part of the game, and is not saved.
type Input struct {
	Tool   Tool
	Colour engine.Colour // for notes

	// With NumberFirst, the player chooses a digit, Held, and then puts it in cell after cell.
	NumberFirst bool
	Held        engine.Digit

	Selecting bool // OK selects cells, and the tool works on all of them
	Dragging  bool // the arrows select cells, or the pen is down

	OnEdges bool // the pen runs along the cells' edges, and not between their middles
	Crosses bool // the pen draws crosses, and not lines

	Spotted engine.Digit // its places and candidates stand out
}

// ToggleTool selects a tool, or Numbers if that tool is already selected. Leaving Summing deselects its cells.
// A selection lasts through all tools that can work on it.
func (s *Seat) ToggleTool(tool Tool) {
	i := &s.Input
	if i.Tool == Summing {
		s.clearSum()
	}
	if tool == i.Tool && !i.Selecting {
		tool = Numbers
	}
	if tool == CellColours || i.Tool == CellColours || tool == Pen {
		i.Held = engine.Empty // a colour is no number, and the pen takes none
	}
	if !tool.takesSelection() {
		i.Selecting = false
		s.Deselect()
	}
	i.Tool = tool
	i.Dragging = false
	i.Colour = max(i.Colour, 1)
}

// ToggleNumberFirst switches between choosing the number first and the cell first.
func (i *Input) ToggleNumberFirst() {
	i.NumberFirst = !i.NumberFirst
	i.Held = engine.Empty
}

// TakesOK reports whether the tool has a use of its own for OK: choosing cells, or drawing.
func (i *Input) TakesOK() bool { return i.Tool == Summing || i.Tool == Pen || i.Selecting }

// PicksUp reports whether a digit is to be held, and not put at once.
func (i *Input) PicksUp() bool { return i.NumberFirst && !i.TakesOK() }

// Holding reports whether OK works on the board, without the number pad.
func (i *Input) Holding() bool { return i.Held != engine.Empty || i.TakesOK() }

// PutDown releases the held digit, and leaves a tool that takes OK.
func (s *Seat) PutDown() {
	s.Input.Held = engine.Empty
	if s.Input.TakesOK() {
		s.ToggleTool(Numbers)
	}
}

// OnGivens reports whether the tool works on givens too.
func (i *Input) OnGivens() bool { return i.Tool == CellColours || i.TakesOK() }

// toggled returns wanted, or the zero value if that is already present.
func toggled[T comparable](present, wanted T) (next T) {
	if present != wanted {
		next = wanted
	}
	return next
}

// PickUp holds a digit, or releases it if it is already held.
func (i *Input) PickUp(d engine.Digit) { i.Held = toggled(i.Held, d) }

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
)

// An Input is a seat's input mode. It is no part of the game, and is not saved.
type Input struct {
	Tool   Tool
	Colour engine.Colour // for notes

	// With NumberFirst, the player chooses a digit, Held, and then puts it in cell after cell.
	NumberFirst bool
	Held        engine.Digit

	Spotted engine.Digit // its places and candidates stand out
}

// ToggleTool selects a tool, or Numbers if that tool is already selected. Leaving Summing deselects its cells.
func (s *Seat) ToggleTool(tool Tool) {
	i := &s.Input
	if i.Tool == Summing {
		s.clearSum()
	}
	if tool == i.Tool {
		tool = Numbers
	}
	if tool == CellColours || i.Tool == CellColours {
		i.Held = engine.Empty // a colour is no number
	}
	i.Tool = tool
	i.Colour = max(i.Colour, 1)
}

func (s *Seat) clearSum() { s.playEverywhere(func(move *engine.Move) { move.Summed = false }) }

// ToggleNumberFirst switches between choosing the number first and the cell first.
func (i *Input) ToggleNumberFirst() {
	i.NumberFirst = !i.NumberFirst
	i.Held = engine.Empty
}

// Holding reports whether OK writes in a cell, without the number pad.
func (i *Input) Holding() bool { return i.Held != engine.Empty || i.Tool == Summing }

// PutDown releases the held digit, and leaves Summing.
func (s *Seat) PutDown() {
	s.Input.Held = engine.Empty
	if s.Input.Tool == Summing {
		s.ToggleTool(Numbers)
	}
}

// Colouring reports whether the tool works on whole cells, givens too.
func (i *Input) Colouring() bool { return i.Tool == CellColours || i.Tool == Summing }

// Put applies the tool with a digit to the cursor's cell. Empty erases.
func (s *Seat) Put(d engine.Digit) {
	move := s.Here()
	switch tool := s.Input.Tool; {
	case tool == Summing && d == engine.Empty:
		s.clearSum()
		return
	case tool == Summing:
		move.Summed = !move.Summed
	case s.Input.Colouring() && engine.Colour(d) > engine.LastColour:
		s.match.hub.Notify(fewColoursText.Say(engine.LastColour))
	case s.Input.Colouring():
		move.Colour = toggled(move.Colour, engine.Colour(d))
	case d == engine.Empty && move.Digit == engine.Empty:
		move.Entry = engine.Entry{Marked: move.Marked, Summed: move.Summed, Colour: move.Colour, Refuted: move.Refuted}
	case tool == Numbers || d == engine.Empty:
		move.Digit = d
	case move.Digit != engine.Empty:
		s.match.hub.Notify(notesNeedRoomText.Say())
	default:
		move = s.withNote(move, d)
	}
	s.Play(move)
}

// toggled returns wanted, or the zero value if that is already present.
func toggled[T comparable](present, wanted T) (next T) {
	if present != wanted {
		next = wanted
	}
	return next
}

// PickUp holds a digit, or releases it if it is already held.
func (i *Input) PickUp(d engine.Digit) { i.Held = toggled(i.Held, d) }

// CanPutHeld reports whether PutHeld applies to the cursor's cell.
func (s *Seat) CanPutHeld() bool {
	return s.Input.Holding() && (s.Input.Colouring() || s.Here().Digit == engine.Empty)
}

// PutHeld puts the held digit in the cursor's cell. While summing, it toggles the cell.
func (s *Seat) PutHeld() { s.Put(max(s.Input.Held, 1)) }

// ClearColours removes the colours of all cells and notes, as one step.
func (s *Seat) ClearColours() {
	s.playEverywhere(func(move *engine.Move) {
		move.Colour, move.Summed = 0, false
		clear(move.NoteColours[:])
	})
}

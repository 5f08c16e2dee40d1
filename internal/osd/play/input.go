package play

import (
	"tvsudoku/engine"
)

// A Tool is what a digit does to a cell.
type Tool uint8

// The tools.
const (
	Numbers Tool = iota
	CentreNotes
	CornerNotes
	CellColours
	NoteColours
	Summing
)

// An Input is how a seat writes just now. It is no part of the game, and is not saved.
type Input struct {
	Tool   Tool
	Colour engine.Colour // for notes

	// With NumberFirst, a digit is picked up and then put in cell after cell.
	NumberFirst bool
	Held        engine.Digit

	Spotted engine.Digit // its places and candidates stand out
}

// ToggleTool takes a tool, or goes back to numbers if it is in hand already. The end of summing frees its cells.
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

// ToggleNumberFirst switches between that and choosing the cell first.
func (i *Input) ToggleNumberFirst() {
	i.NumberFirst = !i.NumberFirst
	i.Held = engine.Empty
}

// Holding reports whether OK writes in a cell, without the number pad.
func (i *Input) Holding() bool { return i.Held != engine.Empty || i.Tool == Summing }

// PutDown ends that.
func (s *Seat) PutDown() {
	s.Input.Held = engine.Empty
	if s.Input.Tool == Summing {
		s.ToggleTool(Numbers)
	}
}

// Colouring reports whether the tool works on whole cells, givens too.
func (i *Input) Colouring() bool { return i.Tool == CellColours || i.Tool == Summing }

// Put does to the cursor's cell what the tool does with a digit. Empty erases.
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

// toggled returns a wanted value, or none if it is there already.
func toggled[T comparable](present, wanted T) (next T) {
	if present != wanted {
		next = wanted
	}
	return next
}

// PickUp takes a digit in hand, or puts it down if it is there.
func (i *Input) PickUp(d engine.Digit) { i.Held = toggled(i.Held, d) }

// CanPutHeld reports whether the cursor's cell takes what is in hand.
func (s *Seat) CanPutHeld() bool {
	return s.Input.Holding() && (s.Input.Colouring() || s.Here().Digit == engine.Empty)
}

// PutHeld writes that. In a sum, any digit chooses the cell.
func (s *Seat) PutHeld() { s.Put(max(s.Input.Held, 1)) }

// ClearColours takes them off all cells and notes, as one step.
func (s *Seat) ClearColours() {
	s.playEverywhere(func(move *engine.Move) {
		move.Colour, move.Summed = 0, false
		clear(move.NoteColours[:])
	})
}

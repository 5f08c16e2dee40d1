package play

import (
	"slices"

	"tvsudoku/engine"
)

// Put applies the tool with a digit to the Targets, as one step. Empty erases.
func (s *Seat) Put(d engine.Digit) {
	moves := s.Targets()
	switch tool := s.Input.Tool; {
	case tool == Pen:
		s.putWithPen(d)
		return
	case tool == Summing && d == engine.Empty:
		s.clearSum()
		return
	case tool == Summing:
		moves[0].Summed = !moves[0].Summed
	case tool == CellColours && engine.Colour(d) > engine.LastColour:
		s.notify(fewColoursText.Say(engine.LastColour))
		return
	case tool == CellColours:
		toggleColour(moves, engine.Colour(d))
	case d == engine.Empty:
		erase(moves)
	case tool == Numbers:
		for i := range moves {
			moves[i].Digit = d
		}
	case !slices.ContainsFunc(moves, isEmpty):
		s.notify(notesNeedRoomText.Say())
		return
	default:
		s.toggleNote(moves, d)
	}
	s.Play(moves...)
	s.selection.used = len(s.selection.cells) > 0
	s.Input.Dragging = false
}

// PutIn is Put for a phone, which names the cells and the tool with each move. The cursor goes to the last
// of the cells, and the seat's own tool and selection stay. Cells off the board are left out.
func (s *Seat) PutIn(cells []engine.Cell, tool Tool, d engine.Digit) {
	var chosen []engine.Cell
	for _, c := range cells {
		if c >= 0 && int(c) < s.match.Shape().Area() && !slices.Contains(chosen, c) {
			chosen = append(chosen, c)
		}
	}
	if chosen == nil {
		return
	}
	s.MoveCursor(chosen[len(chosen)-1])
	input, selected := s.Input, s.selection
	s.Input, s.selection = Input{Tool: tool, Colour: max(input.Colour, 1)}, selection{cells: chosen}
	s.Put(d)
	s.Input, s.selection = input, selected
}

func isEmpty(move engine.Move) bool { return move.Digit == engine.Empty }

// SharedColour returns the colour that all of some cells have, or zero.
func SharedColour(moves []engine.Move) engine.Colour {
	if slices.ContainsFunc(moves, func(move engine.Move) bool { return move.Colour != moves[0].Colour }) {
		return 0
	}
	return moves[0].Colour
}

func toggleColour(moves []engine.Move, colour engine.Colour) {
	colour = toggled(SharedColour(moves), colour)
	for i := range moves {
		moves[i].Colour = colour
	}
}

// erase clears the notes of the empty cells or, if there are none to clear, the numbers.
func erase(moves []engine.Move) {
	before := slices.Clone(moves)
	for i, move := range moves {
		if isEmpty(move) {
			moves[i].Entry = move.OnGiven(engine.Empty)
			moves[i].Refuted = move.Refuted
		}
	}
	if slices.Equal(moves, before) {
		for i := range moves {
			moves[i].Digit = engine.Empty
		}
	}
}

// CanPutHeld reports whether PutHeld applies to the cursor's cell.
func (s *Seat) CanPutHeld() bool {
	return s.Input.Holding() && (s.Input.OnGivens() || s.Here().Digit == engine.Empty)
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

func (s *Seat) clearSum() { s.playEverywhere(func(move *engine.Move) { move.Summed = false }) }

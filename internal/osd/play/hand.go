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

// A Hand is how the player writes just now. It is no part of the game, and is not saved.
type Hand struct {
	Tool   Tool
	Colour engine.Colour // for notes

	// With NumberFirst, a digit is picked up and then put in cell after cell.
	NumberFirst bool
	Held        engine.Digit

	Spotted engine.Digit // its places and candidates stand out
}

// ToggleTool takes a tool, or goes back to numbers if it is in hand already. The end of summing frees its cells.
func (g *Game) ToggleTool(tool Tool) {
	h := &g.Hand
	if h.Tool == Summing {
		g.clearSum()
	}
	if tool == h.Tool {
		tool = Numbers
	}
	if tool == CellColours || h.Tool == CellColours {
		h.Held = engine.Empty // a colour is no number
	}
	h.Tool = tool
	h.Colour = max(h.Colour, 1)
}

func (g *Game) clearSum() { g.playEverywhere(func(move *engine.Move) { move.Summed = false }) }

// ToggleNumberFirst switches between that and choosing the cell first.
func (h *Hand) ToggleNumberFirst() {
	h.NumberFirst = !h.NumberFirst
	h.Held = engine.Empty
}

// Holding reports whether OK writes in a cell, without the number pad.
func (h *Hand) Holding() bool { return h.Held != engine.Empty || h.Tool == Summing }

// PutDown ends that.
func (g *Game) PutDown() {
	g.Hand.Held = engine.Empty
	if g.Hand.Tool == Summing {
		g.ToggleTool(Numbers)
	}
}

// Colouring reports whether the tool works on whole cells, givens too.
func (h *Hand) Colouring() bool { return h.Tool == CellColours || h.Tool == Summing }

// Put does to the cursor's cell what the tool does with a digit. Empty erases.
func (g *Game) Put(d engine.Digit) {
	move := g.Here()
	switch tool := g.Hand.Tool; {
	case tool == Summing && d == engine.Empty:
		g.clearSum()
		return
	case tool == Summing:
		move.Summed = !move.Summed
	case g.Hand.Colouring() && engine.Colour(d) > engine.LastColour:
		g.hub.Notify(fewColoursText.Say(engine.LastColour))
	case g.Hand.Colouring():
		move.Colour = toggled(move.Colour, engine.Colour(d))
	case d == engine.Empty && move.Digit == engine.Empty:
		move.Entry = engine.Entry{Marked: move.Marked, Summed: move.Summed, Colour: move.Colour, Refuted: move.Refuted}
	case tool == Numbers || d == engine.Empty:
		move.Digit = d
	case move.Digit != engine.Empty:
		g.hub.Notify(notesNeedRoomText.Say())
	default:
		move = g.withNote(move, d)
	}
	g.Play(move)
}

// toggled returns a wanted value, or none if it is there already.
func toggled[T comparable](present, wanted T) (next T) {
	if present != wanted {
		next = wanted
	}
	return next
}

// PickUp takes a digit in hand, or puts it down if it is there.
func (h *Hand) PickUp(d engine.Digit) { h.Held = toggled(h.Held, d) }

// CanPutHeld reports whether the cursor's cell takes what is in hand.
func (g *Game) CanPutHeld() bool {
	return g.Hand.Holding() && (g.Hand.Colouring() || g.Here().Digit == engine.Empty)
}

// PutHeld writes that. In a sum, any digit chooses the cell.
func (g *Game) PutHeld() { g.Put(max(g.Hand.Held, 1)) }

// ClearColours takes them off all cells and notes, as one step.
func (g *Game) ClearColours() {
	g.playEverywhere(func(move *engine.Move) {
		move.Colour, move.Summed = 0, false
		clear(move.NoteColours[:])
	})
}

package play

import (
	"slices"

	"tvsudoku/engine"
)

// A selection is the cells that a seat's next note, colour or erasure goes to. It is gathered in runs:
// while Input.Dragging, each cell that the cursor walks to joins it.
type selection struct {
	cells    []engine.Cell // in the order of choosing
	runStart int           // the index of the last run's first cell
	used     bool          // something was put in it, so walking on ends it
}

// ToggleSelecting starts or ends working on several cells at once. Cells that were chosen for a sum stay selected.
func (s *Seat) ToggleSelecting() {
	i := &s.Input
	if i.Selecting {
		s.ToggleTool(Numbers)
		return
	}
	summed := slices.DeleteFunc(slices.Collect(s.match.Shape().Cells()), func(c engine.Cell) bool { return !s.Selected(c) })
	s.clearSum()
	if !i.Tool.takesSelection() {
		s.ToggleTool(CentreNotes)
	}
	i.Selecting, i.Held = true, engine.Empty
	s.selection = selection{cells: summed}
}

// Selected reports whether a cell is in the selection, or chosen for a sum.
func (s *Seat) Selected(c engine.Cell) bool {
	return slices.Contains(s.selection.cells, c) || s.match.Board().Entry(c).Summed
}

// Deselect empties the selection.
func (s *Seat) Deselect() {
	s.selection = selection{}
	s.Input.Dragging = false
}

// StartRun selects the cursor's cell, and from then on those that it walks to.
func (s *Seat) StartRun() {
	if s.selection.used {
		s.Deselect()
	}
	s.selection.runStart = len(s.selection.cells)
	s.Input.Dragging = true
	s.Walk(s.cursor)
}

// Walk moves the cursor as an arrow does. During a run that selects the cell, and a step back takes one back.
func (s *Seat) Walk(to engine.Cell) {
	cells := s.selection.cells
	last := len(cells) - 1
	switch {
	case s.selection.used:
		s.Deselect()
	case !s.Input.Selecting || !s.Input.Dragging:
	case last > s.selection.runStart && cells[last] == s.cursor && cells[last-1] == to:
		s.selection.cells = cells[:last]
	case !slices.Contains(cells, to):
		s.selection.cells = append(cells, to)
	}
	s.dragTo(to)
}

// dragTo is MoveCursor without ending a run or lifting the pen.
func (s *Seat) dragTo(to engine.Cell) {
	dragging := s.Input.Dragging
	s.MoveCursor(to)
	s.Input.Dragging = dragging
}

// Targets returns moves that leave the selected cells as they are, or else the cursor's.
// The last one chosen comes first, so that Undo leads there.
func (s *Seat) Targets() (moves []engine.Move) {
	for _, c := range slices.Backward(s.selection.cells) {
		moves = append(moves, s.match.moveAt(c))
	}
	if moves == nil {
		return []engine.Move{s.Here()}
	}
	return moves
}

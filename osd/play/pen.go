package play

import "tvsudoku/engine"

// CrossesKey is the digit that switches the pen between lines and crosses. The other eight lie around it,
// as on a remote, and each draws a stroke in its direction.
const CrossesKey engine.Digit = 5

// PenKeys is how many digits the pen takes.
const PenKeys = 9

func directionOf(d engine.Digit) (rows, columns int) { return int(d-1)/3 - 1, int(d-1)%3 - 1 }

// Tip returns where the pen stands: on the middle of the cursor's cell, or on one of its corners.
func (s *Seat) Tip() engine.Point {
	tip := engine.MiddleOf(s.match.Shape().Place(s.cursor))
	if s.Input.OnEdges {
		tip = shifted(tip, 2*s.corner.Row-1, 2*s.corner.Column-1, engine.CellLength/2)
	}
	return tip
}

func shifted(p engine.Point, rows, columns int, by engine.Length) engine.Point {
	return engine.Point{Y: p.Y + engine.Length(rows)*by, X: p.X + engine.Length(columns)*by}
}

func (s *Seat) strokeTowards(rows, columns int) (engine.Cell, engine.Strokes, bool) {
	return s.match.Shape().StrokeBetween(s.Tip(), shifted(s.Tip(), rows, columns, engine.CellLength))
}

// MovePen takes the pen one stroke on, and draws that if the pen is down. It stays where the board has no such stroke.
func (s *Seat) MovePen(rows, columns int) (moved bool) {
	return s.movePen(rows, columns, s.Input.Dragging)
}

func (s *Seat) movePen(rows, columns int, draws bool) (moved bool) {
	keeper, stroke, ok := s.strokeTowards(rows, columns)
	if !ok {
		return false
	}
	if draws {
		s.toggleStroke(keeper, stroke)
	}
	shape := s.match.Shape()
	beside, hasBeside := shape.Beside(s.cursor, rows, columns)
	if !s.Input.OnEdges {
		s.dragTo(beside)
		return true
	}
	// The cursor follows only when the pen leaves its cell.
	row, column := shape.Locate(s.cursor)
	goal := engine.Place{Row: row + s.corner.Row + rows, Column: column + s.corner.Column + columns}
	candidates := []engine.Cell{s.cursor, keeper}
	if hasBeside {
		candidates = []engine.Cell{s.cursor, beside}
	}
	for _, c := range candidates {
		row, column := shape.Locate(c)
		corner := engine.Place{Row: goal.Row - row, Column: goal.Column - column}
		if min(corner.Row, corner.Column) >= 0 && max(corner.Row, corner.Column) <= 1 {
			s.corner = corner
			s.dragTo(c)
			break
		}
	}
	return true
}

// toggleStroke draws a line or a cross in place of the other, or erases it if it is there.
func (s *Seat) toggleStroke(c engine.Cell, stroke engine.Strokes) {
	move := s.match.moveAt(c)
	drawn, other := &move.Lines, &move.Crosses
	if s.Input.Crosses {
		drawn, other = other, drawn
	}
	*drawn ^= stroke
	*other &^= stroke
	s.Play(move)
}

// putWithPen applies one of the PenKeys. Empty erases all that touches the tip.
func (s *Seat) putWithPen(d engine.Digit) {
	switch d {
	case engine.Empty:
		s.eraseStrokes(func(c engine.Cell) engine.Strokes { return s.match.Shape().StrokesAt(c, s.Tip()) })
	case CrossesKey:
		s.Input.Crosses = !s.Input.Crosses
	default:
		rows, columns := directionOf(d)
		s.movePen(rows, columns, true)
	}
}

// ClearLines removes all lines and crosses, as one step.
func (s *Seat) ClearLines() {
	s.eraseStrokes(func(engine.Cell) engine.Strokes { return ^engine.Strokes(0) })
}

func (s *Seat) eraseStrokes(of func(engine.Cell) engine.Strokes) {
	s.playEverywhere(func(move *engine.Move) {
		strokes := of(move.Cell)
		move.Lines &^= strokes
		move.Crosses &^= strokes
	})
}

// changedAtTip returns the direction of a stroke at the pen's tip in which another board differs.
func (s *Seat) changedAtTip(other engine.Game) (rows, columns int, found bool) {
	for d := engine.Digit(1); d <= PenKeys && s.Input.Tool == Pen; d++ {
		rows, columns := directionOf(d)
		c, stroke, _ := s.strokeTowards(rows, columns)
		a, b := s.match.Board().Entry(c), other.Entry(c)
		if ((a.Lines^b.Lines)|(a.Crosses^b.Crosses))&stroke != 0 {
			return rows, columns, true
		}
	}
	return 0, 0, false
}

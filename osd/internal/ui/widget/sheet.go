package widget

import (
	"math"
	"time"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// A Sheet is a board that takes digits: the game, or a puzzle being typed in.
type Sheet interface {
	Position() (board engine.Game, cursor engine.Cell)
	MoveCursor(engine.Cell)
	Put(engine.Digit)
	Erase()
	// Remember returns the way back to the present state.
	Remember() (restore func())
	Info()
	Colours() Colours
	Pad() PadKeys
}

// PadKeys is what a sheet adds to the number pad.
type PadKeys struct {
	Rows [][]Item // below the digits
	Help locale.Message
	// Lingers keeps the pad open after a digit, since notes come several at a time.
	Lingers bool
	// ColoursLeave closes it at a colour key.
	ColoursLeave bool
}

// A Pen writes on a sheet with the keys, and through the number pad.
type Pen struct {
	desk     *Desk
	sheet    Sheet
	settings func() setup.Settings
	pad      *pad // the last one that was opened
	pending  pendingDigit
}

// pendingTime is how long a 1 waits for the digit that makes it 10 to 16.
const pendingTime = 1500 * time.Millisecond

// A pendingDigit is a 1 that was just typed.
type pendingDigit struct {
	until   time.Time
	press   int // only the very next key can complete it
	restore func()
}

// NewPen returns the one for a sheet.
func NewPen(d *Desk, sheet Sheet, settings func() setup.Settings) *Pen {
	return &Pen{desk: d, sheet: sheet, settings: settings}
}

// Press takes a key on the sheet itself.
func (p *Pen) Press(key remote.Key) {
	switch {
	case IsArrow(key):
		p.moveCursor(Direction(key))
	case key == remote.OK:
		p.openPad()
	default:
		p.write(key)
	}
}

func (p *Pen) moveCursor(rows, columns int) {
	board, cursor := p.sheet.Position()
	p.sheet.MoveCursor(nextCell(board.Puzzle().Shape(), cursor, rows, columns, p.settings().WrapCursor))
}

// nextCell returns the nearest cell in a direction, in the same line if that has one.
// So the cursor leaps over gaps, and reaches every grid.
func nextCell(shape *engine.Shape, from engine.Cell, rows, columns int, wrap bool) engine.Cell {
	const sidewaysCost = 1000 // more than any line is long
	fromRow, fromColumn := shape.Locate(from)
	ahead, cheapest, lineStart, farthest := from, math.MaxInt, from, 0
	for c := range shape.Cells() {
		row, column := shape.Locate(c)
		down, right := row-fromRow, column-fromColumn
		along, across := down*rows+right*columns, down*columns+right*rows
		if cost := along + sidewaysCost*max(across, -across); along > 0 && cost < cheapest {
			ahead, cheapest = c, cost
		}
		if across == 0 && along < farthest {
			lineStart, farthest = c, along
		}
	}
	if ahead == from && wrap {
		return lineStart
	}
	return ahead
}

// write takes a key that means the same on the sheet and on its number pad.
func (p *Pen) write(key remote.Key) {
	switch n, isDigit := key.Digit(); {
	case isDigit:
		p.typeDigit(n)
	case key == remote.Erase:
		p.sheet.Erase()
	case key == remote.Info:
		p.sheet.Info()
	default:
		p.sheet.Colours().Press(key)
	}
}

// typeDigit enters a 1 at once, and takes it back if a second digit follows.
func (p *Pen) typeDigit(n int) {
	board, _ := p.sheet.Position()
	size := board.Puzzle().Shape().Size()
	first := p.pending
	completes := p.desk.Presses == first.press+1 && p.desk.Now.Before(first.until)
	switch {
	case completes && 10+n <= size:
		first.restore()
		n += 10
	case n == 1 && size > 9:
		p.pending = pendingDigit{p.desk.Now.Add(pendingTime), p.desk.Presses, p.sheet.Remember()}
	case n > size:
		p.desk.Notify(tooHighText.Say(size))
		return
	}
	p.sheet.Put(engine.Digit(n))
}

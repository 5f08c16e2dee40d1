package widget

import (
	"time"

	"tvsudoku/engine"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/view"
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
	// Step returns where an arrow leads the cursor.
	Step(rows, columns int) engine.Cell
}

// PadKeys is what a sheet adds to the number pad.
type PadKeys struct {
	Rows [][]Item // below the digits
	// Digits, unless nil, stand in place of the board's.
	Digits [][]view.Button
	// Swatches, unless nil, is a row of colours below them, and Choose takes one.
	Swatches []view.Button
	Choose   func(engine.Colour)
	// PossibleOnly offers the cell's possible numbers in one row, with Beside below it. Picked hears before one is put.
	PossibleOnly bool
	Picked       func()
	Beside       Item
	// AnyCell is set if the digits work on a given too.
	AnyCell bool
	Help    locale.Message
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
		p.sheet.MoveCursor(p.sheet.Step(Direction(key)))
	case key == remote.OK:
		p.OpenPad()
	default:
		p.write(key)
	}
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

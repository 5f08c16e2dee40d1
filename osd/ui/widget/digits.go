package widget

import (
	"time"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// An Editable is a board that takes digits: the game, or a puzzle being typed in.
type Editable interface {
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

// PadKeys is what a target adds to the number pad.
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

// A DigitInput writes on a target with the keys, and through the number pad.
type DigitInput struct {
	stack    *Stack
	target   Editable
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

// NewDigitInput returns the one for a target.
func NewDigitInput(d *Stack, target Editable, settings func() setup.Settings) *DigitInput {
	return &DigitInput{stack: d, target: target, settings: settings}
}

// Press takes a key on the target itself.
func (p *DigitInput) Press(key remote.Key) {
	switch {
	case IsArrow(key):
		p.target.MoveCursor(p.target.Step(Direction(key)))
	case key == remote.OK:
		p.OpenPad()
	default:
		p.write(key)
	}
}

// write takes a key that means the same on the target and on its number pad.
func (p *DigitInput) write(key remote.Key) {
	switch n, isDigit := key.Digit(); {
	case isDigit:
		p.typeDigit(n)
	case key == remote.Erase:
		p.target.Erase()
	case key == remote.Info:
		p.target.Info()
	default:
		p.target.Colours().Press(key)
	}
}

// typeDigit enters a 1 at once, and takes it back if a second digit follows.
func (p *DigitInput) typeDigit(n int) {
	board, _ := p.target.Position()
	size := board.Puzzle().Shape().Size()
	first := p.pending
	completes := p.stack.Presses == first.press+1 && p.stack.Now.Before(first.until)
	switch {
	case completes && 10+n <= size:
		first.restore()
		n += 10
	case n == 1 && size > 9:
		p.pending = pendingDigit{p.stack.Now.Add(pendingTime), p.stack.Presses, p.target.Remember()}
	case n > size:
		p.stack.Notify(tooHighText.Say(size))
		return
	}
	p.target.Put(engine.Digit(n))
}

package ui

import (
	"time"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/remote"
)

// A sheet is a board that takes digits: the game, or a puzzle being typed in.
type sheet interface {
	position(*Machine) (engine.Game, engine.Cell)
	put(*Machine, engine.Digit)
	erase(*Machine)
	// remember returns the way back to the present state.
	remember(*Machine) (restore func())
	info(*Machine)
	colours(*Machine) colours
	// pad returns the number pad's keys below the digits, and its help.
	pad(*Machine, *padScreen) ([][]item, locale.Message)
}

// write takes a key that means the same on a sheet and on its number pad.
func (m *Machine) write(s sheet, key remote.Key) {
	switch n, isDigit := key.Digit(); {
	case isDigit:
		m.typeDigit(s, n)
	case key == remote.Erase:
		s.erase(m)
	case key == remote.Info:
		s.info(m)
	default:
		s.colours(m).press(m, key)
	}
}

// tensTime is how long a 1 waits for the digit that makes it 10 to 16.
const tensTime = 1500 * time.Millisecond

// tens is a 1 that was just typed.
type tens struct {
	until   time.Time
	restore func()
}

// typeDigit enters a 1 at once, and takes it back if a second digit follows.
func (m *Machine) typeDigit(s sheet, n int) {
	game, _ := s.position(m)
	size, first := game.Puzzle().Shape().Size(), m.tens
	switch m.tens = (tens{}); {
	case m.now.Before(first.until) && 10+n <= size:
		first.restore()
		n += 10
	case n == 1 && size > 9:
		m.tens = tens{m.now.Add(tensTime), s.remember(m)}
	case n > size:
		m.notify(locale.TooHigh.Say(size))
		return
	}
	s.put(m, engine.Digit(n))
}

// stepped returns where an arrow leads a cursor.
func (m *Machine) stepped(shape *engine.Shape, from engine.Cell, rows, columns int) engine.Cell {
	row, column := shape.Locate(from)
	wrap := m.settings.WrapCursor
	return shape.At(stepWithin(row, rows, shape.Size(), wrap), stepWithin(column, columns, shape.Size(), wrap))
}

package ui

import (
	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/remote"
)

// A sheet is a board that takes digits: the game, or a puzzle being typed in.
type sheet interface {
	position(*Machine) (engine.Game, engine.Cell)
	put(*Machine, engine.Digit)
	erase(*Machine)
	info(*Machine)
	colours(*Machine) colours
	// pad returns the number pad's keys below the digits, and its help.
	pad(*Machine, *padScreen) ([][]item, locale.Message)
}

// write takes a key that means the same on a sheet and on its number pad.
func (m *Machine) write(s sheet, key remote.Key) {
	switch n, isDigit := key.Digit(); {
	case isDigit:
		s.put(m, engine.Digit(n))
	case key == remote.Erase:
		s.erase(m)
	case key == remote.Info:
		s.info(m)
	default:
		s.colours(m).press(m, key)
	}
}

// stepped returns where an arrow leads a cursor.
func (m *Machine) stepped(shape *engine.Shape, from engine.Cell, rows, columns int) engine.Cell {
	row, column := shape.Locate(from)
	wrap := m.settings.WrapCursor
	return shape.At(stepWithin(row, rows, shape.Size(), wrap), stepWithin(column, columns, shape.Size(), wrap))
}

package notation

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// StrayChar is the error for a character that is no cell.
func StrayChar(cellsBefore int, char rune) error {
	return phrase.New("cell %d is %q, which is neither a digit nor a blank", cellsBefore+1, char)
}

// WrongCount is the error for too few cells or too many.
func WrongCount(found int, shape *engine.Shape) error {
	return phrase.New("found %d cells, need %d", found, shape.Area())
}

// OtherSizeError is the error for a whole puzzle of another size than the user has asked for.
func OtherSizeError(size int, shape *engine.Shape) error {
	return phrase.New("%w; for a puzzle of that size, use --size %d", WrongCount(size*size, shape), size)
}

// ErrDamagedSave is the error for another program's save file that makes no sense.
var ErrDamagedSave = phrase.New("the saved game is damaged or cut short")

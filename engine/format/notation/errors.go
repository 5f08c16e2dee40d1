package notation

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

func StrayChar(cellsBefore int, char rune) error {
	return phrase.New("cell %d is %q, which is neither a digit nor a blank", cellsBefore+1, char)
}

func WrongCount(found int, shape *engine.Shape) error {
	return phrase.New("found %d cells, need %d", found, shape.Area())
}

func OtherSizeError(size int, shape *engine.Shape) error {
	return phrase.New("%w; for a puzzle of that size, use --size %d", WrongCount(size*size, shape), size)
}

var ErrDamagedSave = phrase.New("the saved game is damaged or cut short")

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

// NoNumber is the error for a word that should be a number.
func NoNumber(word string) error { return phrase.New("%.20q is no number", word) }

// NoSum is the error for the cage of a cell.
func NoSum(shape *engine.Shape, c engine.Cell) error {
	return phrase.New("the cage of %s has no sum", shape.Name(c))
}

// TooManyRules is the error for more rules, clues or drawings than a limit allows.
func TooManyRules(found, limit int) error {
	return phrase.New("found %d rules, the limit is %d", found, limit)
}

// TextLimit is the most bytes that one puzzle may take when it is written, or unpacked from a link.
const TextLimit = 1 << 20

// The errors that several formats share.
var (
	ErrDamagedSave = phrase.New("the saved game is damaged or cut short")
	ErrUnknownRule = phrase.New("this game does not know that rule")
	ErrBrokenLink  = phrase.New("the link is cut short or damaged")
	ErrShortLink   = phrase.New("a short link holds no puzzle, and nothing is fetched; use the long one")
	ErrLinkTooLong = phrase.New("the link unpacks to more than %d KiB", TextLimit>>10)
)

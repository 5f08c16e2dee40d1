// Package engine holds Sudoku itself: puzzles, games with their history,
// solving and generating. It does no I/O. Its values are immutable unless
// their documentation says otherwise, so goroutines may share them.
package engine

import "tvsudoku/engine/digit"

// A Digit is the number in a cell, from 1 to the puzzle's size.
type Digit = digit.Digit

// Empty is the Digit of a cell without a number.
const Empty = digit.Empty

// A DigitSet is a set of digits. The zero value is the empty set.
type DigitSet = digit.Set

// AllDigits has the digits of the largest board.
const AllDigits = ^DigitSet(0)

// DigitsUpTo returns the set of 1 to size.
func DigitsUpTo(size int) DigitSet { return DigitSet(1<<size - 1) }

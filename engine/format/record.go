// Package format reads and writes puzzles as text.
package format

import (
	"strings"
	"time"
	"unicode"

	"tvsudoku/engine"
)

// A Record is a puzzle as a file holds it, with whatever progress came along.
type Record struct {
	Game        engine.Game
	Description string
	Elapsed     time.Duration // time played
	Hints       int           // how many the player took
	Line        int           // where Read found it, counted from 1

	foreign []string // fields that other programs added to a sudoku-list line
}

// oneLine makes a user's text safe to write: it can neither break its line nor
// steer a terminal.
func oneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text))
}

// digitOf returns the digit that a character stands for, or Empty.
func digitOf(char rune) engine.Digit {
	if char < '1' || char > '9' {
		return engine.Empty
	}
	return engine.Digit(char - '0')
}

// charOf returns the character for a digit, or the blank for Empty.
func charOf(d engine.Digit, blank byte) byte {
	if d == engine.Empty {
		return blank
	}
	return "123456789ABCDEFG"[d-1]
}

// numbers returns the givens together with the player's numbers.
func numbers(g engine.Game) engine.Grid {
	grid := g.Puzzle().Givens()
	for c := range grid {
		grid[c] = g.Entry(engine.Cell(c)).Digit
	}
	return grid
}

// marks returns 1 for each marked cell.
func marks(g engine.Game) engine.Grid {
	grid := make(engine.Grid, g.Puzzle().Shape().Area())
	for c := range grid {
		if g.Entry(engine.Cell(c)).Marked {
			grid[c] = 1
		}
	}
	return grid
}

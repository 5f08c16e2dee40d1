// Package classic solves and generates the usual 9×9 Sudoku, and nothing else, as fast as it can.
// The portable code uses 32-bit words only, and the solvers do not allocate.
package classic

import (
	"math/bits"

	"tvsudoku/engine/digit"
)

// The size of the board.
const (
	Cells  = 81
	digits = 9
)

// A Grid holds 1 to 9, or 0 for an empty cell, row by row.
type Grid [Cells]digit.Digit

// A band is a set of cells in three rows. Each row has ten bits: the tenth
// catches carries, so that one addition can test all three.
type band = uint32

const (
	stride    = 10
	firstRow  = 0x1ff
	everyRow  = 1 | 1<<stride | 1<<(2*stride)
	wholeBand = firstRow * everyRow
	carries   = everyRow << 9
	// A triad is the three cells that a row and a box share.
	triadEnds = 0b100100100 * everyRow
)

// A place is a cell as the bands see it.
type place struct {
	band  uint8
	bit   band
	peers band // the rest of its row and its box
}

var (
	places [Cells]place
	// These go by the number of a bit in a band.
	cellAt            [32]uint8
	peersAt, columnAt [32]band

	// A digit takes one triad in each row and in each box of a band. Given which
	// triads are left, usable has those that are part of such a choice.
	usable [512]band
	// The same holds down a stack of boxes. These have, for a band's columns, the
	// columns one and two further in the same box.
	turnedOnce, turnedTwice [512]band
)

func init() {
	for c := range Cells {
		row, column := c/9%3, c%9
		n := row*stride + column
		cellAt[n] = uint8(c % 27)
		columnAt[n] = everyRow << column
		peersAt[n] = (firstRow<<(row*stride) | 0b111*everyRow<<(column/3*3)) &^ (1 << n)
		places[c] = place{uint8(c / 27), 1 << n, peersAt[n]}
	}
	for _, boxes := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		var choice band
		for row, box := range boxes {
			choice |= 0b111 << (row*stride + 3*box)
		}
		for left, needed := uint32(0), triadsOf(choice); left < 512; left++ {
			if left&needed == needed {
				usable[left] |= choice
			}
		}
	}
	turn := func(columns band) band { return columns>>1&0b011011011 | columns<<2&0b100100100 }
	for columns := range band(512) {
		turnedOnce[columns] = turn(columns) * everyRow
		turnedTwice[columns] = turn(turn(columns)) * everyRow
	}
}

// triadsOf returns a bit for each triad that holds some of the cells.
func triadsOf(cells band) uint32 {
	ends := (cells | cells<<1 | cells<<2) & triadEnds
	return ends * (1<<3 | 1<<12 | 1<<21) >> 23 // interleaves the three rows
}

func columnsOf(cells band) uint32 { return (cells | cells>>stride | cells>>(2*stride)) & 511 }

// columnsLeft returns the cells that a band can use, given the columns that the
// other two can.
func columnsLeft(a, b uint32) band {
	return turnedOnce[a]&turnedTwice[b] | turnedTwice[a]&turnedOnce[b]
}

// aloneInRow returns the cells that are the only one of their row. No row may be empty.
func aloneInRow(cells band) band {
	several := (cells&(cells-everyRow) + wholeBand) & carries
	return cells &^ (several - several>>9)
}

func lowest(cells band) int { return bits.TrailingZeros32(cells) & 31 }

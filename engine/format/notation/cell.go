package notation

import (
	"slices"

	"tvsudoku/engine"
)

// StillListed reports whether a neighbour has a cell's lone digit among its
// candidates, which shows that the digit is not placed yet.
func StillListed(cells []Cell, c engine.Cell, shape *engine.Shape) bool {
	for peer := range shape.Peers(c) {
		if cells[peer].Group && cells[peer].Digits&cells[c].Digits != 0 {
			return true
		}
	}
	return false
}

func HasGroups(cells []Cell) bool {
	return slices.ContainsFunc(cells, func(t Cell) bool { return t.Group })
}

// A Cell is one cell as it is written.
type Cell struct {
	Digits  engine.DigitSet
	Group   bool // they are candidates, however few
	Starred bool
	User    bool            // it is the player's
	Notes   engine.DigitSet // that are written apart from the cell
}

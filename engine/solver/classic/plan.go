package classic

import "math/rand/v2"

const centreCell = Cells / 2

// Shuffling cannot move a symmetric puzzle's cells into or out of the middle
// band, nor its middle line. That leaves five zones, and a free search would
// favour some: by 5% at 26 givens, and by half at 21. So each zone's count is
// settled beforehand. Without symmetry, there is one zone.
const zones = 7

func zoneOf(cell uint8) uint8 {
	ring := [9]uint8{3, 3, 3, 1, 0, 1, 3, 3, 3}
	return ring[cell/9] + ring[cell%9]
}

// plan returns a puzzle with every unit given but no solution yet, and how many
// units make up the givens. With symmetry, the centre makes up an odd count.
func plan(givens int, symmetric bool, rng *rand.Rand) (p puzzle, target int) {
	p.total = Cells
	target = givens
	if symmetric {
		p.total = centreCell
		p.centre = givens%2 == 1
		target = givens / 2
	}
	var sizes [zones]int
	for c := range uint8(p.total) {
		p.units[c] = unit{c, c, 0}
		if symmetric {
			p.units[c] = unit{c, Cells - 1 - c, zoneOf(c)}
		}
		sizes[p.units[c].zone]++
	}
	p.given = p.total

	// Each zone loses its exact share, rounded up or down so that the mean is right.
	carry := rng.IntN(p.total)
	for zone, size := range sizes {
		carry += size * (p.total - target)
		p.surplus[zone] = int8(carry / p.total)
		carry %= p.total
	}
	return p, target
}

package classic

import (
	"math/rand/v2"

	"tvsudoku/engine/digit"
)

// shuffled returns the same puzzle with digits, rows and columns exchanged at
// random, so that nothing of the search's own order shows.
func shuffled(g Grid, symmetric bool, rng *rand.Rand) (result Grid) {
	names := [digits + 1]digit.Digit{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	shuffle(names[1:], rng)
	rows, columns := lineOrder(symmetric, rng), lineOrder(symmetric, rng)
	down, across := 9, 1
	if rng.IntN(2) == 0 {
		down, across = across, down
	}
	for c := range result {
		result[c] = names[g[int(rows[c/9])*down+int(columns[c%9])*across]]
	}
	return result
}

// lineOrder keeps bands together and, for symmetry, opposite lines opposite.
func lineOrder(symmetric bool, rng *rand.Rand) (order [9]uint8) {
	bands := [3]uint8{0, 1, 2}
	if !symmetric {
		shuffle(bands[:], rng)
	} else if rng.IntN(2) == 0 {
		bands[0] = 2
	}
	for i, band := range bands {
		copy(order[3*i:], []uint8{3 * band, 3*band + 1, 3*band + 2})
		shuffle(order[3*i:3*i+3], rng)
	}
	if symmetric {
		order[3], order[4] = uint8(3+2*rng.IntN(2)), 4
		for i := range 4 {
			order[8-i] = 8 - order[i]
		}
	}
	return order
}

func shuffle[T ~uint8](items []T, rng *rand.Rand) {
	for i := len(items) - 1; i > 0; i-- {
		j := rng.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

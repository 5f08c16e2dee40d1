package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
)

// A Seed stands for one puzzle of each recipe, the same on every machine.
type Seed uint64

// Next returns the seed of the following puzzle in a series.
func (s Seed) Next() Seed { return Seed(s.rng().Uint64()) }

func (s Seed) rng() *rand.Rand {
	// ChaCha8 makes neighbouring seeds unrelated, which PCG's raw state does not.
	var key [32]byte
	for i := range 8 {
		key[i] = byte(s >> (8 * i))
	}
	return rand.New(rand.NewChaCha8(key))
}

// A Recipe says what kind of puzzle to generate.
type Recipe struct {
	Givens    int  // the exact number of givens
	Symmetric bool // the givens' cells look the same after a half turn
}

// GivensRange returns the counts of givens that the rest of the recipe allows.
func (r Recipe) GivensRange() (fewest, most int) { return 26, Classic().Area() }

// digLimit bounds the search by work, not time, so that a seed repeats on any box.
const digLimit = 100_000

// Generate makes a puzzle with exactly one solution.
func Generate(ctx context.Context, r Recipe, seed Seed) (Puzzle, error) {
	if fewest, most := r.GivensRange(); r.Givens < fewest || r.Givens > most {
		return Puzzle{}, fmt.Errorf("cannot make a puzzle with %d givens: the range is %d to %d", r.Givens, fewest, most)
	}
	shape, rng := Classic(), seed.rng()
	for range digLimit {
		givens, err := dig(ctx, shape, r, rng)
		if err != nil || givens != nil {
			return Puzzle{shape, givens}, err
		}
	}
	return Puzzle{}, fmt.Errorf("found no puzzle with %d givens", r.Givens)
}

// dig empties cells of a random full grid while its solution stays unique. It
// returns nil if that ends above the recipe's count.
func dig(ctx context.Context, shape *Shape, r Recipe, rng *rand.Rand) (Grid, error) {
	filler := newSearch(ctx, shape)
	filler.rng = rng
	full, err := filler.solutions(make(Grid, shape.Area()), 1)
	if err != nil {
		return nil, err
	}
	givens, surplus := full[0], shape.Area()-r.Givens
	prover := newSearch(ctx, shape)
	for _, hole := range holes(shape, r, rng) {
		if surplus == 0 {
			break
		}
		trial := slices.Clone(givens)
		for _, c := range hole {
			trial[c] = Empty
		}
		solutions, err := prover.solutions(trial, 2)
		if err != nil {
			return nil, err
		}
		if len(solutions) == 1 {
			givens, surplus = trial, surplus-len(hole)
		}
	}
	if surplus != 0 {
		return nil, nil
	}
	return givens, nil
}

// holes lists, in random order, the groups of cells that are emptied together.
func holes(shape *Shape, r Recipe, rng *rand.Rand) [][]Cell {
	var holes, centre [][]Cell
	for c := range shape.Cells() {
		opposite := Cell(shape.Area()-1) - c
		switch {
		case !r.Symmetric:
			holes = append(holes, []Cell{c})
		case c < opposite:
			holes = append(holes, []Cell{c, opposite})
		case c == opposite && r.Givens%2 == 0:
			// Pairs cannot change the parity, so the centre has to go, and first.
			centre = [][]Cell{{c}}
		}
	}
	shuffle(rng, holes)
	return append(centre, holes...)
}

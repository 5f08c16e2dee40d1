package engine

import (
	"context"
	"fmt"
	"math/rand/v2"

	"tvsudoku/engine/solver/classic"
)

// A Seed stands for one puzzle of each recipe, the same on every machine.
type Seed uint64

// Next returns the seed of the following puzzle in a series.
func (s Seed) Next() Seed { return Seed(mix(uint64(s))) }

// Rand returns the seed's random numbers.
func (s Seed) Rand() *rand.Rand { return rand.New(rand.NewPCG(mix(uint64(s)), mix(^uint64(s)))) }

// mix makes neighbouring numbers unrelated. It is one step of SplitMix64.
func mix(n uint64) uint64 {
	n += 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// A Recipe says what kind of puzzle to generate.
type Recipe struct {
	Givens    int  // the exact number of givens
	Symmetric bool // the givens' cells look the same after a half turn
}

// GivensRange returns the counts of givens that the rest of the recipe allows.
// Fewer exist, but are too rare to be found while someone waits.
func (r Recipe) GivensRange() (fewest, most int) {
	if r.Symmetric {
		return 20, classic.Cells
	}
	return 18, classic.Cells
}

// Generate makes a puzzle with exactly one solution.
func Generate(ctx context.Context, r Recipe, seed Seed) (Puzzle, error) {
	if fewest, most := r.GivensRange(); r.Givens < fewest || r.Givens > most {
		return Puzzle{}, fmt.Errorf("cannot make a puzzle with %d givens: the range is %d to %d",
			r.Givens, fewest, most)
	}
	givens, err := classic.Generate(ctx, seed.Rand(), r.Givens, r.Symmetric)
	if err != nil {
		return Puzzle{}, err
	}
	return Puzzle{shape: Classic(), givens: givens[:]}, nil
}

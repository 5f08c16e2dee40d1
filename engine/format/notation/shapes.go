package notation

import (
	"context"
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/engine/worklimit"
	"tvsudoku/internal/phrase"
)

// IsQuicklySolved reports whether the keys alone are quickly seen to give one solution. Their prose then
// adds nothing. For a puzzle that takes longer, the warning about it does no harm.
func IsQuicklySolved(p engine.Puzzle) bool {
	const limit worklimit.Limit = 100
	unique, _ := p.Unique(worklimit.With(context.Background(), limit))
	return unique
}

// The rules that several formats name.
var (
	DistinctCages = engine.Rule{Kind: rules.DistinctCages}
	Diagonals     = []engine.Rule{{Kind: rules.FallingDiagonal}, {Kind: rules.RisingDiagonal}}
)

const LargestSize = 16

// IsKnownSize includes those that only others play, so that they are refused as such.
func IsKnownSize(size int) bool {
	return slices.Contains(engine.Sizes(), size) || slices.Contains([]int{14, 20, 25, 36}, size)
}

func NearestSide(cells int) int { return int(math.Round(math.Sqrt(float64(cells)))) }

// SideOf returns the size of a square of so many cells, or 0.
func SideOf(cells int) int {
	if side := NearestSide(cells); side*side == cells {
		return side
	}
	return 0
}

// UsualShape returns the plain one, for the formats that have only the usual sizes.
func UsualShape(size int) (*engine.Shape, error) {
	if !slices.Contains(engine.Sizes(), size) {
		return nil, phrase.New("there is no size %d; the sizes are 4, 6, 8, 9, 12, 15 and 16", size)
	}
	return engine.NewShape(size, nil)
}

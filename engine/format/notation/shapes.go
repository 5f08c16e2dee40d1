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

// IsQuicklySolved reports whether a short search shows that a puzzle has exactly one solution.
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

// LargestSize is the most cells that a row has in a puzzle that we play.
const LargestSize = 16

// IsKnownSize reports whether any program plays a size. A grid of a size that we lack is then refused as such.
func IsKnownSize(size int) bool {
	return slices.Contains(engine.Sizes(), size) || slices.Contains([]int{14, 20, 25, 36}, size)
}

// NearestSide returns the size of the square that has about so many cells.
func NearestSide(cells int) int { return int(math.Round(math.Sqrt(float64(cells)))) }

// SideOf returns the size of a square of so many cells, or 0.
func SideOf(cells int) int {
	if side := NearestSide(cells); side*side == cells {
		return side
	}
	return 0
}

// UsualShape returns the shape with boxes and no further rules. It refuses a size that we do not generate.
func UsualShape(size int) (*engine.Shape, error) {
	if !slices.Contains(engine.Sizes(), size) {
		return nil, phrase.New("there is no size %d; the sizes are 4, 6, 8, 9, 12, 15 and 16", size)
	}
	return engine.NewShape(size, nil)
}

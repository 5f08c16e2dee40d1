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

// HasOneSolution reports whether a short search shows that a puzzle has exactly one solution.
func HasOneSolution(ctx context.Context, p engine.Puzzle) bool {
	const limit worklimit.Limit = 100
	unique, _ := p.Unique(worklimit.With(ctx, limit))
	return unique
}

// The rules that several formats name.
var (
	DistinctCages = engine.Rule{Kind: rules.DistinctCages}
	Diagonals     = []engine.Rule{{Kind: rules.FallingDiagonal}, {Kind: rules.RisingDiagonal}}
)

// IsKnownSize reports whether any program plays a size. A grid of a size that we lack then gets an error that says so.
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

// Boxes returns a label for each cell of a grid whose boxes have a width.
func Boxes(size, width int) []int {
	height, labels := size/width, make([]int, size*size)
	for c := range labels {
		labels[c] = c/size/height*height + c%size/width
	}
	return labels
}

// IsRegionMap reports whether labels make as many areas as a row has cells. In a solution no
// cell has its neighbour's digit, and in a map most do.
func IsRegionMap(labels engine.Grid) bool {
	size, joined := SideOf(len(labels)), 0
	if size == 0 {
		return false
	}
	var counts [256]int // by label
	for c, label := range labels {
		counts[label]++
		if c > 0 && labels[c-1] == label || c >= size && labels[c-size] == label {
			joined++
		}
	}
	// A region with a cell too many or too few passes, so that the shape's error can name it.
	isOff := func(count int) bool { return count != 0 && (count > size+1 || count < size-1) }
	return joined > len(labels)/2 && !slices.ContainsFunc(counts[:], isOff)
}

// JigsawShape returns the shape whose regions are the cells with equal labels.
func JigsawShape(regions engine.Grid) (*engine.Shape, error) {
	labels := make([]int, len(regions))
	for c, label := range regions {
		labels[c] = int(label)
	}
	return engine.NewShape(SideOf(len(regions)), labels)
}

// FewestGivens is a lower bound on the givens of a puzzle with one solution.
func FewestGivens(size int) int { return max(size, size*size/5) }

// GridsSideBySide splits long rows into the grids that stand side by side in them.
func GridsSideBySide[Grid ~[]Cell, Cell any](rows [][]Cell, size int) []Grid {
	grids := make([]Grid, len(rows[0])/size)
	for i := range grids {
		grids[i] = make(Grid, 0, size*size)
		for _, row := range rows {
			grids[i] = append(grids[i], row[i*size:][:size]...)
		}
	}
	return grids
}

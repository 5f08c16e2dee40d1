package generator

import (
	"math/rand/v2"
	"slices"

	"tvsudoku/engine"
)

// randomJigsaw turns a full grid's boxes into irregular regions. The regions and
// the digits change in turn, each as far as the other allows.
func randomJigsaw(p engine.Puzzle, rng *rand.Rand) (engine.Puzzle, error) {
	const rounds = 10
	boxed, solution := p.Shape(), p.Givens()
	shape, region, size := boxed, boxed.Regions(), boxed.Size()
	neighbours := make([][]engine.Cell, boxed.Area())
	for c := range boxed.Cells() {
		neighbours[c] = boxed.Neighbours(c)
	}
	for range rounds {
		tradeRegionCells(boxed, neighbours, region, solution, rng)
		shape, _ = engine.NewShape(size, region) // trading keeps each region's count of cells
		partial := make(engine.Grid, len(solution))
		var erased engine.DigitSet
		for _, d := range rng.Perm(size)[:min(size, 7)] {
			erased = erased.With(engine.Digit(d + 1))
		}
		for c, d := range solution {
			if !erased.Has(d) {
				partial[c] = d
			}
		}
		grid := shape.RandomSolution(partial, rng, shape.Area()/2)
		if grid != nil {
			solution = grid
		}
	}
	return engine.NewPuzzle(shape, solution)
}

// tradeRegionCells lets neighbouring regions trade cells with the same digit. The
// solution then still holds, so no layout has to be tried in vain.
func tradeRegionCells(s *engine.Shape, neighbours [][]engine.Cell, region []int, solution engine.Grid, rng *rand.Rand) {
	box := s.Regions()
	cellOf := make([][17]engine.Cell, s.Size()) // by region and digit
	for c := range s.Cells() {
		cellOf[region[c]][solution[c]] = c
	}
	seen, walk := make([]int, s.Area()), 0
	var countConnected func(c engine.Cell) int
	countConnected = func(c engine.Cell) int {
		count := 1
		seen[c] = walk
		for _, n := range neighbours[c] {
			if region[n] == region[c] && seen[n] != walk {
				count += countConnected(n)
			}
		}
		return count
	}
	for range 6 * s.Area() {
		a := engine.Cell(rng.IntN(s.Area()))
		from, to, d := region[a], region[neighbours[a][rng.IntN(len(neighbours[a]))]], solution[a]
		b := cellOf[to][d]
		if from == to || !slices.ContainsFunc(neighbours[b], func(n engine.Cell) bool { return region[n] == from }) {
			continue
		}
		if box[a] == to && box[b] == from && rng.IntN(4) > 0 {
			continue // mostly away from the boxes
		}
		region[a], region[b] = to, from
		walk++
		if countConnected(a) == s.Size() && countConnected(b) == s.Size() {
			cellOf[to][d], cellOf[from][d] = a, b
		} else {
			region[a], region[b] = from, to
		}
	}
}

package rules

import (
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Parts of a line have equal sums: each visit to a region; its two ends and all between them; or
// each two cells that lie equally far from its middle, and a cell in the middle alone.
var (
	RegionSum = equalSumLine(visits, engine.RuleKind{
		ID:          "region-sum",
		Name:        phrase.Textf("Region sum line"),
		Description: phrase.Textf("a line with S has the same sum in each box that it passes"),
		Look:        lettered("S", 1, engine.NoFigure),
	})
	Zipper = equalSumLine(mirroredPairs, engine.RuleKind{
		ID:   "zipper",
		Name: phrase.Textf("Zipper"),
		Description: phrase.Textf(
			"on a line with Z, cells equally far from the middle have one sum, which a middle cell holds"),
		Look: lettered("Z", 4, engine.NoFigure),
	})
	DoubleArrow = equalSumLine(endsAndInside, engine.RuleKind{
		ID:          "double-arrow",
		Name:        phrase.Textf("Double arrow"),
		Description: phrase.Textf("the rings of a line with D have the same sum as the cells between them"),
		Look:        lettered("D", 2, engine.Ring),
		MinCells:    3,
	})
)

func visits(s *engine.Shape, line []engine.Cell) (parts [][]int) {
	for i, c := range line {
		if i == 0 || s.Region(c) != s.Region(line[i-1]) {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], i)
	}
	return parts
}

func mirroredPairs(_ *engine.Shape, line []engine.Cell) (parts [][]int) {
	for i := range (len(line) + 1) / 2 {
		parts = append(parts, slices.Compact([]int{i, len(line) - 1 - i}))
	}
	return parts
}

func endsAndInside(_ *engine.Shape, line []engine.Cell) [][]int {
	var inside []int
	for i := 1; i < len(line)-1; i++ {
		inside = append(inside, i)
	}
	return [][]int{{0, len(line) - 1}, inside}
}

func picked[T any](into, from []T, places []int) []T {
	for _, i := range places {
		into = append(into, from[i])
	}
	return into
}

// equalSums narrows some parts of a line, each given by its places there.
func equalSums(s *engine.Shape, line []engine.Cell, parts [][]int) func([]engine.DigitSet) {
	var sums []func(int, []engine.DigitSet)
	for _, places := range parts {
		sums = append(sums, sumsOf(s, picked(nil, line, places)))
	}
	return func(sets []engine.DigitSet) {
		part := make([]engine.DigitSet, 0, len(sets))
		lowest, highest := 0, math.MaxInt
		for _, places := range parts {
			low, high := sumRange(picked(part, sets, places))
			lowest, highest = max(lowest, low), min(highest, high)
		}
		narrowByCases(sets, highest-lowest+1, func(nth int, trial []engine.DigitSet) {
			for i, places := range parts {
				narrowed := picked(part, trial, places)
				sums[i](lowest+nth, narrowed)
				for j, at := range places {
					trial[at] = narrowed[j]
				}
				if slices.Contains(narrowed, 0) {
					return
				}
			}
		})
	}
}

// modelEqualSums sets each part against the shortest.
func modelEqualSums(m engine.Model, line []engine.Cell, parts [][]int) {
	shortest := picked(nil, line, slices.MinFunc(parts, func(a, b []int) int { return len(a) - len(b) }))
	for _, places := range parts {
		if cells := picked(nil, line, places); !slices.Equal(cells, shortest) {
			m.Balance(0, weighed(shortest, -1), weighed(cells, 1))
		}
	}
}

// equalSumLine completes the kind of a line whose parts have one sum.
func equalSumLine(cut func(*engine.Shape, []engine.Cell) [][]int, d engine.RuleKind) *engine.RuleKind {
	d.MinCells, d.Ordered = max(2, d.MinCells), true
	d.Narrow = func(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
		return equalSums(s, r.Cells, cut(s, r.Cells))
	}
	d.Model = func(m engine.Model, r engine.Rule) { modelEqualSums(m, r.Cells, cut(m.Shape, r.Cells)) }
	return &d
}

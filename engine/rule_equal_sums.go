package engine

import (
	"math"
	"slices"

	"tvsudoku/engine/phrase"
)

// Parts of a line have equal sums: each visit to a region; its two ends and all between them; or
// each two cells that lie equally far from its middle, and a cell in the middle alone.
const (
	regionSum   RuleKind = "region-sum"
	doubleArrow RuleKind = "double-arrow"
	zipper      RuleKind = "zipper"
)

func init() {
	define := func(cut func(*Shape, []Cell) [][]int, d definition) *definition {
		d.fewest, d.ordered = max(2, d.fewest), true
		d.narrow = func(s *Shape, r Rule) func([]DigitSet) { return equalSums(s, r.Cells, cut(s, r.Cells)) }
		d.model = func(m model, r Rule) { m.equalSums(r.Cells, cut(m.Shape, r.Cells)) }
		return &d
	}
	definitions[regionSum] = define(visits, definition{
		name: phrase.New("Region sum line"),
		says: phrase.New("a line with S has the same sum in each box that it passes"),
		look: lettered("S", 1, NoFigure),
	})
	definitions[zipper] = define(mirroredPairs, definition{
		name: phrase.New("Zipper"),
		says: phrase.New(
			"on a line with Z, cells equally far from the middle have one sum, which a middle cell holds"),
		look: lettered("Z", 4, NoFigure),
	})
	definitions[doubleArrow] = define(endsAndInside, definition{
		name:   phrase.New("Double arrow"),
		says:   phrase.New("the rings of a line with D have the same sum as the cells between them"),
		look:   lettered("D", 2, Ring),
		fewest: 3,
	})
}

func visits(s *Shape, line []Cell) (parts [][]int) {
	for i, c := range line {
		if i == 0 || s.region[c] != s.region[line[i-1]] {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], i)
	}
	return parts
}

func mirroredPairs(_ *Shape, line []Cell) (parts [][]int) {
	for i := range (len(line) + 1) / 2 {
		parts = append(parts, slices.Compact([]int{i, len(line) - 1 - i}))
	}
	return parts
}

func endsAndInside(_ *Shape, line []Cell) [][]int {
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
func equalSums(s *Shape, line []Cell, parts [][]int) func([]DigitSet) {
	var sums []func(int, []DigitSet)
	for _, places := range parts {
		sums = append(sums, sumsOf(s, picked(nil, line, places)))
	}
	return func(sets []DigitSet) {
		part := make([]DigitSet, 0, len(sets))
		lowest, highest := 0, math.MaxInt
		for _, places := range parts {
			low, high := sumRange(picked(part, sets, places))
			lowest, highest = max(lowest, low), min(highest, high)
		}
		narrowByCases(sets, highest-lowest+1, func(nth int, trial []DigitSet) {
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

// equalSums sets each part against the shortest.
func (m model) equalSums(line []Cell, parts [][]int) {
	shortest := picked(nil, line, slices.MinFunc(parts, func(a, b []int) int { return len(a) - len(b) }))
	for _, places := range parts {
		if cells := picked(nil, line, places); !slices.Equal(cells, shortest) {
			m.Balance(0, weighed(shortest, -1), weighed(cells, 1))
		}
	}
}

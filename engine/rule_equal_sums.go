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
	define := func(says error, look func(Rule, int) Decoration, cut func(*Shape, []Cell) [][]int) *definition {
		return &definition{
			says:    says,
			fewest:  2,
			ordered: true,
			look:    look,
			narrow:  func(s *Shape, r Rule) func([]DigitSet) { return equalSums(s, r.Cells, cut(s, r.Cells)) },
		}
	}
	definitions[regionSum] = define(phrase.New("a line with S has the same sum in each box that it passes"),
		lettered("S", 1, NoFigure), visits)
	definitions[zipper] = define(
		phrase.New("on a line with Z, cells equally far from the middle have one sum, which a middle cell holds"),
		lettered("Z", 4, NoFigure), mirroredPairs)
	definitions[doubleArrow] = define(phrase.New("the rings of a line with D have the same sum as the cells between them"),
		lettered("D", 2, Ring), endsAndInside)
	definitions[doubleArrow].fewest = 3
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

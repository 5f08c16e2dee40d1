package rules

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// A line's successive digits are one apart; or they rise and fall in turn, starting either way.
var (
	ConsecutiveLine = &engine.RuleKind{
		ID:          "consecutive-line",
		Name:        phrase.Textf("Consecutive line"),
		Description: phrase.Textf("along a line with C, neighbours differ by 1"),
		MinCells:    2,
		Ordered:     true,
		Look:        letterLook("C", 2, engine.NoFigure),
		Parts:       successiveCells(2),
		Narrow:      pairNarrower(areConsecutive),
		Why:         whyConsecutive,
	}
	Zigzag = &engine.RuleKind{
		ID:          "zigzag",
		Name:        phrase.Textf("Zigzag"),
		Description: phrase.Textf("along a line with ~, the numbers rise and fall in turn"),
		MinCells:    2,
		Ordered:     true,
		Look:        letterLook("~", 3, engine.NoFigure),
		Narrow:      fixedNarrower(func(sets []engine.DigitSet) { narrowByCases(sets, 2, narrowZigzag) }),
	}
)

// narrowZigzag has the peaks in every other place, from the first or the second.
func narrowZigzag(firstPeak int, sets []engine.DigitSet) {
	pair := func(i int) {
		if i%2 == firstPeak {
			slices.Reverse(sets[i : i+2])
			defer slices.Reverse(sets[i : i+2])
		}
		narrowRising(sets[i : i+2])
	}
	for i := range len(sets) - 1 {
		pair(i)
	}
	for i := len(sets) - 3; i >= 0; i-- {
		pair(i)
	}
}

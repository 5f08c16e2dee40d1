package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// A line's successive digits are one apart; or they rise and fall in turn, starting either way.
const (
	consecutiveLine RuleKind = "consecutive-line"
	zigzag          RuleKind = "zigzag"
)

func init() {
	definitions[consecutiveLine] = &definition{
		name:    phrase.New("Consecutive line"),
		says:    phrase.New("along a line with C, neighbours differ by 1"),
		fewest:  2,
		ordered: true,
		look:    lettered("C", 2, NoFigure),
		parts:   windowsOf(2),
		narrow:  pairing(areConsecutive),
		why:     whyConsecutive,
	}
	definitions[zigzag] = &definition{
		name:    phrase.New("Zigzag"),
		says:    phrase.New("along a line with ~, the numbers rise and fall in turn"),
		fewest:  2,
		ordered: true,
		look:    lettered("~", 3, NoFigure),
		narrow:  anywhere(func(sets []DigitSet) { narrowByCases(sets, 2, narrowZigzag) }),
	}
}

// narrowZigzag has the peaks in every other place, from the first or the second.
func narrowZigzag(firstPeak int, sets []DigitSet) {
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

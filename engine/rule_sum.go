package engine

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
)

// Sum is a cage whose digits add up to the value.
const Sum RuleKind = "sum"

func init() {
	definitions[Sum] = &definition{
		name:    phrase.New("Killer"),
		says:    phrase.New("the numbers in a cage add up to its label"),
		fewest:  1,
		valued:  true,
		narrow:  summing,
		model:   modelSum,
		implies: houseTotals,
		clues:   randomCages,
		why: func(cells []string, r Rule) error {
			return phrase.New("the cage of %s adds up to %d", strings.Join(cells, ", "), r.Value)
		},
		look: func(r Rule, _ int) Decoration { return Decoration{Form: Cage, Label: fmt.Sprint(r.Value)} },
	}
}

func summing(s *Shape, r Rule) func([]DigitSet) {
	total := int(max(-1, min(r.Value, int64(s.size*s.Area()+1))))
	return withCombinations(s, r, 0, lessened, func(sets []DigitSet) { narrowSum(sets, total) })
}

func lessened(left int64, d Digit) (int64, bool) { return left - int64(d), left >= int64(d) }

// narrowSum keeps the digits that are part of some choice with that total.
func narrowSum(sets []DigitSet, total int) {
	over, under := total, -total // by how much the total is above the lowest choice, and below the highest
	for _, set := range sets {
		over -= int(set.Lowest())
		under += int(set.highest())
	}
	if over < 0 || under < 0 || slices.Contains(sets, 0) {
		clear(sets)
		return
	}
	if over >= 64 {
		for i, set := range sets {
			sets[i] &^= digitsUpTo(max(0, int(set.highest())-under-1))
		}
		return
	}
	// A bit stands for a sum above the lowest one: those that the cells before each can reach.
	reached := append(make([]uint64, 0, 17), 1)
	for i, set := range sets {
		var next uint64
		for steps := uint16(set) >> (set.Lowest() - 1); steps != 0; steps &= steps - 1 {
			next |= reached[i] << bits.TrailingZeros16(steps)
		}
		reached = append(reached, next)
	}
	needed := uint64(1) << over
	for i := len(sets) - 1; i >= 0; i-- {
		var before uint64
		lowest := sets[i].Lowest()
		for d := range sets[i].All() {
			if from := needed >> (d - lowest) & reached[i]; from == 0 {
				sets[i] = sets[i].Without(d)
			} else {
				before |= from
			}
		}
		needed = before
	}
}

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
		says: phrase.New("the numbers in a cage add up to its label"), fewest: 1, narrow: summing, implies: houseTotals,
		why: func(cells []string, r Rule) error {
			return phrase.New("the cage of %s adds up to %d", strings.Join(cells, ", "), r.Value)
		},
		look: func(r Rule, _ int) Decoration { return Decoration{Form: Cage, Label: fmt.Sprint(r.Value)} },
	}
}

func summing(s *Shape, r Rule) func([]DigitSet) {
	total := int(max(-1, min(r.Value, int64(s.size*s.Area()+1))))
	less := func(left int64, d Digit) (int64, bool) { return left - int64(d), left >= int64(d) }
	return withCombinations(s, r, 0, less, func(sets []DigitSet) { narrowSum(sets, total) })
}

// narrowSum keeps the digits that are part of some choice with that total.
func narrowSum(sets []DigitSet, total int) {
	over, under := total, -total // by how much the total is above the lowest choice, and below the highest
	for _, set := range sets {
		over, under = over-int(set.Lowest()), under+int(set.highest())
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

// houseTotals sets the cages against the known total of a house, or of lines
// side by side. That gives a sum for the few cells that stick in or out.
func houseTotals(s *Shape, cages []Rule) (implied []Constraint) {
	const few = 4
	cageOf := slices.Repeat([]int{-1}, s.Area())
	for i, cage := range cages {
		if !slices.ContainsFunc(cage.Cells, func(c Cell) bool { return cageOf[c] >= 0 }) {
			for _, c := range cage.Cells {
				cageOf[c] = i
			}
		}
	}
	known := map[[few]Cell]bool{}
	add := func(cells []Cell, total int64, houses int) {
		var key [few]Cell
		slices.Sort(cells)
		for i, c := range cells {
			key[i] = c + 1
		}
		if r := (Rule{Sum, slices.Clone(cells), total}); len(cells) > 0 && !known[key] {
			known[key] = true
			implied = append(implied, Constraint{Rule: r, narrow: summing(s, r), why: func(cells []string, r Rule) error {
				return phrase.New("the lines or the box here add up to %d, so the cages leave %d for %s", houses*s.size*(s.size+1)/2, total, strings.Join(cells, ", "))
			}})
		}
	}
	for _, cage := range cages {
		if len(cage.Cells) <= few {
			add(cage.Cells, cage.Value, 0)
		}
	}
	implied = nil // those are stated

	inside, taken := make([]bool, s.Area()), make([]int, len(cages))
	var in, out []Cell
	for first := range s.houses {
		clear(inside)
		clear(taken)
		last, bare := first, []Cell(nil)
		if first < 2*s.size {
			last = first/s.size*s.size + s.size - 1
		}
		for h := first; h <= last; h++ {
			for _, c := range s.houses[h] {
				if inside[c] = true; cageOf[c] < 0 {
					bare = append(bare, c)
				} else {
					taken[cageOf[c]]++
				}
			}
			count := h - first + 1
			left, cut := int64(count*s.size*(s.size+1)/2), int64(0)
			in, out = append(in[:0], bare...), out[:0]
			for i, cage := range cages {
				if taken[i] == len(cage.Cells) {
					left -= cage.Value
				} else if taken[i] > 0 {
					cut += cage.Value
					for _, c := range cage.Cells {
						if inside[c] {
							in = append(in, c)
						} else {
							out = append(out, c)
						}
					}
				}
			}
			if len(in) <= few && len(in) < count*s.size {
				add(in, left, count)
			}
			if len(out) <= few && len(bare) == 0 {
				add(out, cut-left, count)
			}
		}
	}
	return implied
}

package engine

import (
	"tvsudoku/engine/phrase"
	"tvsudoku/engine/solver/general"
)

// A line's digits are different and consecutive, in any order; or no two of them are even neighbours.
const (
	renban RuleKind = "renban"
	nabner RuleKind = "nabner"
)

func init() {
	definitions[renban] = &definition{
		name:     phrase.New("Renban"),
		says:     phrase.New("a line with R holds consecutive numbers, in any order"),
		clues:    randomRenbans,
		fewest:   2,
		ordered:  true,
		distinct: true,
		look:     lettered("R", 2, NoFigure),
		narrow: func(s *Shape, r Rule) func([]DigitSet) {
			runs := runsOf[DigitSet](s.size, len(r.Cells))
			return func(sets []DigitSet) { keepCombinations(sets, runs) }
		},
		model: func(m model, r Rule) { m.Cage(modelled(r.Cells), runsOf[general.Set](m.size, len(r.Cells))) },
	}
	definitions[nabner] = &definition{
		name:     phrase.New("Nabner"),
		says:     phrase.New("any two numbers on a line with N differ by 2 or more"),
		fewest:   2,
		most:     mostDigits,
		ordered:  true,
		distinct: true,
		look:     lettered("N", 4, NoFigure),
		narrow:   pairing(func(a, b int) bool { return max(a-b, b-a) >= 2 }),
		parts: func(_ *Shape, r Rule) (pairs []Rule) {
			for i, c := range r.Cells {
				for _, earlier := range r.Cells[:i] {
					pairs = append(pairs, r.on(earlier, c))
				}
			}
			return pairs
		},
	}
}

func runsOf[S ~uint16](size, length int) (runs []S) {
	for low := 1; low+length-1 <= size; low++ {
		runs = append(runs, S(between(low, low+length-1)))
	}
	return runs
}

package engine

import (
	"math/rand/v2"
	"slices"
)

// randomCages covers the board with cages of different digits. The larger they
// turn out, the harder the puzzle.
func randomCages(s *Shape, solution Grid, rng *rand.Rand) []Rule {
	largest := min(2+rng.IntN(3), s.size-1)
	for {
		if cages := tryCages(s, solution, largest, rng); cages != nil {
			return cages
		}
	}
}

// tryCages returns nil if a cell is left alone, which would be a given.
func tryCages(s *Shape, solution Grid, largest int, rng *rand.Rand) (cages []Rule) {
	cageOf, digits := slices.Repeat([]int{-1}, s.Area()), []DigitSet(nil)
	join := func(c Cell, i int) {
		cages[i].Cells = append(cages[i].Cells, c)
		cages[i].Value += int64(solution[c])
		cageOf[c] = i
		digits[i] = digits[i].With(solution[c])
	}
	isFree := func(c Cell) bool { return cageOf[c] < 0 }
	for c := range s.Cells() {
		if !isFree(c) {
			continue
		}
		around := s.neighbours(c)
		if !slices.ContainsFunc(around, isFree) {
			around = slices.DeleteFunc(around, func(n Cell) bool { return digits[cageOf[n]].Has(solution[c]) })
			if len(around) == 0 {
				return nil
			}
			byCageSize := func(a, b Cell) int { return digits[cageOf[a]].Len() - digits[cageOf[b]].Len() }
			join(c, cageOf[slices.MinFunc(around, byCageSize)])
			continue
		}
		i := len(cages)
		cages = append(cages, Rule{Kind: Sum})
		digits = append(digits, 0)
		join(c, i)
		cannotJoin := func(n Cell) bool { return !isFree(n) || digits[i].Has(solution[n]) }
		for range 1 + rng.IntN(largest-1) {
			around = slices.DeleteFunc(around, cannotJoin)
			if len(around) > 0 {
				next := around[rng.IntN(len(around))]
				join(next, i)
				around = append(around, s.neighbours(next)...)
			}
		}
	}
	return cages
}

// randomParities marks about a third of the cells.
func randomParities(s *Shape, solution Grid, rng *rand.Rand) (rules []Rule) {
	for _, c := range rng.Perm(s.Area())[:s.Area()*3/8] {
		rules = append(rules, Rule{Kind: []RuleKind{Even, Odd}[solution[c]%2], Cells: []Cell{Cell(c)}})
	}
	return rules
}

func signsWithinRegions(s *Shape, solution Grid, _ *rand.Rand) (rules []Rule) {
	for c := range s.Cells() {
		for _, other := range s.neighbours(c) {
			if s.region[c] == s.region[other] && solution[c] < solution[other] {
				rules = append(rules, Rule{Kind: Less, Cells: []Cell{c, other}})
			}
		}
	}
	return rules
}

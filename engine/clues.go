package engine

import (
	"math/rand/v2"
	"slices"
)

// A clueMaker returns random rules that a solution meets, for a new puzzle. Those without a kind get its own.
type clueMaker = func(s *Shape, solution Grid, rng *rand.Rand) []Rule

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

// onEdges returns the clues of a kind that stands between related neighbours: on half of them, or more.
func onEdges(related func(a, b int) bool) clueMaker {
	return func(s *Shape, solution Grid, rng *rand.Rand) (rules []Rule) {
		const whole = 4
		share := whole - rng.IntN(whole/2+1)
		for _, pair := range pairsAt(acrossEdges...)(s) {
			if related(int(solution[pair[0]]), int(solution[pair[1]])) && rng.IntN(whole) < share {
				rules = append(rules, Rule{Cells: pair})
			}
		}
		return rules
	}
}

// relatedCells pairs cells of the first grid with equal ones of the second, twice for each digit.
func relatedCells(s *Shape, solution Grid, rng *rand.Rand) (rules []Rule) {
	const each = 2
	var places [2][mostDigits + 1][]Cell // by grid and digit
	for grid := range places {
		cells := s.GridCells(grid)
		for _, i := range rng.Perm(len(cells)) {
			places[grid][solution[cells[i]]] = append(places[grid][solution[cells[i]]], cells[i])
		}
	}
	for d := range digitsUpTo(s.size).All() {
		for i := range each {
			rules = append(rules, Rule{Cells: []Cell{places[0][d][i], places[1][d][i]}})
		}
	}
	return rules
}

package engine

import "math/rand/v2"

// These are the steps into the grid from some of its sides.
var topAndLeft, allSides = []Place{{1, 0}, {0, 1}}, []Place{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// linesFrom returns the rows or columns of the first grid, as one of its sides sees them.
func (s *Shape) linesFrom(step Place) (lines [][]Cell) {
	start := func(step, i int) int { return []int{s.size - 1, i, 0}[step+1] }
	for i := range s.size {
		lines = append(lines, s.line(Place{start(step.Row, i), start(step.Column, i)}, step))
	}
	return lines
}

// onLines returns the clues of a kind that has one for each line from some sides.
func onLines(sides []Place, value func(line []Digit) int) clueMaker {
	return func(s *Shape, solution Grid, _ *rand.Rand) (rules []Rule) {
		for _, step := range sides {
			for _, line := range s.linesFrom(step) {
				rules = append(rules, Rule{Cells: line, Value: int64(value(digitsAt(solution, line)))})
			}
		}
		return rules
	}
}

func frames(s *Shape, solution Grid, _ *rand.Rand) (rules []Rule) {
	for _, step := range allSides {
		depth := boxHeight(s.size)
		if step.Row == 0 {
			depth = s.size / depth
		}
		for _, line := range s.linesFrom(step) {
			rules = append(rules, Rule{Cells: line[:depth], Value: int64(total(digitsAt(solution, line[:depth])))})
		}
	}
	return rules
}

// randomDiagonals has clues on each side that all point the same way round, as a windmill's sails do. So
// they share neither a place nor a diagonal. The short ones, which say the most, are the likeliest.
func randomDiagonals(s *Shape, solution Grid, rng *rand.Rand) (rules []Rule) {
	last := s.size - 1
	for length := 2; length < s.size; length++ {
		far := length - 1
		for _, way := range [][2]Place{
			{{0, far}, {1, -1}}, {{far, last}, {-1, -1}}, {{last, last - far}, {-1, 1}}, {{last - far, 0}, {1, 1}},
		} {
			if rng.IntN(s.size+2) >= length-1 {
				cells := s.line(way[0], way[1])[:length]
				rules = append(rules, Rule{Cells: cells, Value: int64(total(digitsAt(solution, cells)))})
			}
		}
	}
	return rules
}

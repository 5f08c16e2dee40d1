package rules

import (
	"math/rand/v2"
	"slices"

	"tvsudoku/engine"
)

// A lineWalker lays lines on a full grid so that no two share a cell or cross.
type lineWalker struct {
	*engine.Shape
	solution engine.Grid
	rng      *rand.Rand
	taken    []bool
	crossed  map[engine.Anchor]bool // the corners that a line passes
}

// A lineKind says how a line may grow, and which ones will do.
type lineKind struct {
	engine.Rule
	shortest, longest int
	mayGrow, isDone   func(line []engine.Digit) bool
}

// lay covers from a third to two thirds of the board, as far as there are such lines.
func (k lineKind) lay(s *engine.Shape, solution engine.Grid, rng *rand.Rand) (rules []engine.Rule) {
	w := lineWalker{s, solution, rng, make([]bool, s.Area()), map[engine.Anchor]bool{}}
	left := s.Area()/3 + rng.IntN(s.Area()/3)
	for _, start := range rng.Perm(s.Area()) {
		if left <= 0 || w.taken[start] {
			continue
		}
		if line := w.bestFrom(engine.Cell(start), k); line != nil {
			w.take(line)
			left -= len(line)
			rules = append(rules, k.On(line...))
		}
	}
	return rules
}

// bestFrom returns the longest line that a few random walks find, or nil.
func (w lineWalker) bestFrom(start engine.Cell, k lineKind) (best []engine.Cell) {
	const walks = 8
	for range walks {
		for line := []engine.Cell{start}; line != nil && len(line) <= k.longest; line = w.grown(line, k) {
			if len(line) >= max(k.shortest, len(best)+1) && k.isDone(digitsAt(w.solution, line)) {
				best = line
			}
		}
	}
	return best
}

// grown returns the line with one cell more, or nil. It never turns back sharply, which would be hard to read.
func (w lineWalker) grown(line []engine.Cell, k lineKind) []engine.Cell {
	const directions = 9
	last := line[len(line)-1]
	for _, direction := range w.rng.Perm(directions) {
		next, ok := w.Beside(last, direction/3-1, direction%3-1)
		if !ok || w.taken[next] || slices.Contains(line, next) || w.crossed[w.Halfway(last, next)] {
			continue
		}
		touches := func(c engine.Cell) bool { return slices.Contains(line[:len(line)-1], c) }
		longer := append(slices.Clip(line), next)
		if !slices.ContainsFunc(w.Neighbours(next), touches) && k.mayGrow(digitsAt(w.solution, longer)) {
			return longer
		}
	}
	return nil
}

func (w lineWalker) take(line []engine.Cell) {
	for i, c := range line {
		w.taken[c] = true
		w.crossed[w.Halfway(c, line[max(0, i-1)])] = true
	}
}

func digitsAt(grid engine.Grid, cells []engine.Cell) (digits []engine.Digit) {
	for _, c := range cells {
		digits = append(digits, grid[c])
	}
	return digits
}

func total(digits []engine.Digit) (sum int) {
	for _, d := range digits {
		sum += int(d)
	}
	return sum
}

// byLastTwo returns a kind whose lines may end anywhere.
func byLastTwo(r engine.Rule, longest int, follows func(a, b int) bool) lineKind {
	holds := func(line []engine.Digit) bool { return follows(int(line[len(line)-2]), int(line[len(line)-1])) }
	return lineKind{r, 3, longest, holds, holds}
}

func randomThermos(s *engine.Shape, solution engine.Grid, rng *rand.Rand) []engine.Rule {
	return byLastTwo(engine.Rule{}, 6, func(a, b int) bool { return a < b }).lay(s, solution, rng)
}

func randomWhispers(s *engine.Shape, solution engine.Grid, rng *rand.Rand) []engine.Rule {
	least := (s.Size() + 1) / 2
	isFar := func(a, b int) bool { return max(a-b, b-a) >= least }
	return byLastTwo(engine.Rule{Value: int64(least)}, 7, isFar).lay(s, solution, rng)
}

func randomArrows(s *engine.Shape, solution engine.Grid, rng *rand.Rand) []engine.Rule {
	return lineKind{
		shortest: 3, longest: 5,
		mayGrow: func(line []engine.Digit) bool { return total(line[1:]) <= int(line[0]) },
		isDone:  func(line []engine.Digit) bool { return total(line[1:]) == int(line[0]) },
	}.lay(s, solution, rng)
}

func randomRenbans(s *engine.Shape, solution engine.Grid, rng *rand.Rand) []engine.Rule {
	longest := min(5, s.Size()-1)
	reach := func(line []engine.Digit) int { return int(slices.Max(line)-slices.Min(line)) + 1 }
	return lineKind{
		shortest: 3, longest: longest,
		mayGrow: func(line []engine.Digit) bool {
			return reach(line) <= longest && slices.Index(line, line[len(line)-1]) == len(line)-1
		},
		isDone: func(line []engine.Digit) bool { return reach(line) == len(line) },
	}.lay(s, solution, rng)
}

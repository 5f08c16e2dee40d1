package photo

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/engine"
)

// numbers are a grid's, as far as the picture and the rules of Sudoku tell.
type numbers struct {
	givens, written engine.Grid
	doubtful        []engine.Cell
	isProper        bool // the givens have one solution
}

// A candidate is one reading of the givens.
type candidate struct {
	odds             gridOdds
	givens, solution engine.Grid // the solution is nil unless there is exactly one
	weight           float64
}

// These weigh a reading by what else is known of puzzles. Each multiplies its chance.
const (
	ifImproper   = 0.001 // a misprint, or a variant that nothing else gives away
	ifSymmetric  = 20
	ifSetApart   = 200    // numbers in another colour, or on another ground, are the player's
	ifAllPrinted = 0.0002 // what looks written is printed, among numbers that look printed

	ifRight, ifWrong = 4, 0.08 // for a written number. A clear mistake outweighs this.
)

// A cell is doubtful below these chances.
const sureOfNumber, sureOfKind = 0.9, 0.6

// check finds the likeliest reading that has one solution. Each of the sets may be the cells of the player's numbers.
func check(ctx context.Context, shape *engine.Shape, seen gridOdds, players [][]engine.Cell) (numbers, error) {
	if isTooFew(seen.likeliestGivens().Filled(), shape.Size()) {
		seen = seen.allPrinted()
	}
	found := []candidate{{odds: seen, givens: seen.likeliestGivens(), weight: ifImproper}}
	for _, cells := range players {
		found = search(ctx, shape, seen.withWritten(cells), ifSetApart, found)
	}
	found = search(ctx, shape, seen, 1, found)
	if seen.count() > found[0].givens.Filled() {
		found = search(ctx, shape, seen.allPrinted(), ifAllPrinted, found)
	}
	return verdict(shape, found), ctx.Err()
}

// search adds the readings that have one solution, for as long as they are likely enough to matter.
func search(ctx context.Context, shape *engine.Shape, s gridOdds, prior float64, found []candidate) []candidate {
	const mostTries, negligible = 1500, 0.01
	tries, best := 0, 0.0
	for _, c := range found[1:] {
		best = max(best, c.weight)
	}
	for givens, chance := range s.readings() {
		tries++
		weight := prior * chance
		if tries > mostTries || weight*ifSymmetric < best*negligible || ctx.Err() != nil {
			break
		}
		if isSymmetric(givens) {
			weight *= ifSymmetric
		}
		if solution := onlySolution(ctx, shape, givens); solution != nil {
			found = append(found, candidate{s, givens, solution, weight})
			best = max(best, weight)
		}
	}
	return found
}

func onlySolution(ctx context.Context, shape *engine.Shape, givens engine.Grid) engine.Grid {
	p, err := engine.NewPuzzle(shape, givens)
	if err != nil {
		return nil
	}
	if unique, _ := p.Unique(ctx); !unique {
		return nil
	}
	solution, _ := p.Solve(ctx)
	return solution
}

// isSymmetric reports whether the givens' cells look the same after a half turn, as most printed ones do.
// A full grid does not count, or the player's numbers would be drawn in.
func isSymmetric(givens engine.Grid) bool {
	for c, d := range givens {
		if (d == engine.Empty) != (givens[len(givens)-1-c] == engine.Empty) {
			return false
		}
	}
	return slices.Contains(givens, engine.Empty)
}

// chances returns how likely a cell is to show each digit.
func (c candidate) chances(cell int) (chances [10]float64) {
	if d := c.givens[cell]; d != engine.Empty {
		chances[d] = 1
		return chances
	}
	chances = c.odds[cell].written
	for d := 1; d <= 9 && c.solution != nil; d++ {
		if engine.Digit(d) == c.solution[cell] {
			chances[d] *= ifRight
		} else {
			chances[d] *= ifWrong
		}
	}
	total := sum(chances[:])
	for d := range chances {
		chances[d] /= total
	}
	return chances
}

// verdict takes the likeliest candidate, and doubts the cells in which likely others differ from it.
// Without any that has one solution, it doubts the least clear cells.
func verdict(shape *engine.Shape, found []candidate) (n numbers) {
	best := slices.MaxFunc(found, func(a, b candidate) int { return cmp.Compare(a.weight, b.weight) })
	if best.solution == nil && len(found) > 1 { // a far-fetched reading, to be checked, helps more than none
		best = slices.MaxFunc(found[1:], func(a, b candidate) int { return cmp.Compare(a.weight, b.weight) })
	}
	n = numbers{givens: best.givens, written: make(engine.Grid, len(best.givens)), isProper: best.solution != nil}
	for c, given := range best.givens {
		chances := best.chances(c)
		number := likeliest(func(d engine.Digit) float64 { return chances[d] })
		if given == engine.Empty {
			n.written[c] = number
		}
		var total, ofNumber, ofKind float64
		for _, other := range found {
			total += other.weight
			ofNumber += other.weight * other.chances(c)[number]
			if (other.givens[c] == engine.Empty) == (given == engine.Empty) {
				ofKind += other.weight
			}
		}
		if ofNumber < sureOfNumber*total || ofKind < sureOfKind*total {
			n.doubtful = append(n.doubtful, engine.Cell(c))
		}
	}
	if !n.isProper {
		n.doubtful = slices.Compact(slices.Sorted(slices.Values(append(n.doubtful, leastClear(shape, best)...))))
	}
	return n
}

// leastClear returns the cells whose givens the model was least sure of.
func leastClear(shape *engine.Shape, c candidate) []engine.Cell {
	const most, clear = 12, 0.98
	clarity := func(cell engine.Cell) float64 {
		o := &c.odds[cell]
		return o.given(c.givens[cell]) / (sum(o.printed[:]) + sum(o.written[:]))
	}
	cells := slices.SortedStableFunc(shape.Cells(), func(a, b engine.Cell) int { return cmp.Compare(clarity(a), clarity(b)) })
	count := 0
	for count < most && clarity(cells[count]) < clear {
		count++
	}
	return cells[:count]
}

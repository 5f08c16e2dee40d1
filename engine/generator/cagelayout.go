package generator

import (
	"math/rand/v2"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// largestCage is the most cells that newspapers commonly give a cage.
const largestCage = 6

// A cageLayout divides a solved board into cages of different digits, and looks the same after a half turn.
type cageLayout struct {
	shape    *engine.Shape // without cages
	solution engine.Grid
	cageOf   []engine.Cell // by cell: the first of its cage
}

// layoutOf returns the cages of a full grid. A cell that is in none is alone.
func layoutOf(full engine.Puzzle) cageLayout {
	bare, _ := full.Shape().WithRules() // no rules cannot be refused
	l := cageLayout{bare, full.Givens(), slices.Collect(bare.Cells())}
	for _, r := range full.Shape().RulesOf(rules.Sum) {
		l.gather(r.Cells)
	}
	return l
}

// gather makes some cells a cage of their own.
func (l cageLayout) gather(cells []engine.Cell) {
	for _, c := range cells {
		if l.cageOf[c] != c {
			continue
		}
		left := slices.DeleteFunc(l.cellsWith(c), func(other engine.Cell) bool { return slices.Contains(cells, other) })
		for _, other := range left {
			l.cageOf[other] = left[0]
		}
	}
	for _, c := range cells {
		l.cageOf[c] = slices.Min(cells)
	}
}

func (l cageLayout) turned(c engine.Cell) engine.Cell { return engine.Cell(len(l.cageOf)-1) - c }

// cellsWith returns those of a cell's cage.
func (l cageLayout) cellsWith(c engine.Cell) []engine.Cell {
	cells, own := make([]engine.Cell, 0, largestCage), l.cageOf[c]
	for other, cage := range l.cageOf {
		if cage == own {
			cells = append(cells, engine.Cell(other))
		}
	}
	return cells
}

// withCage returns the layout with some cells as a cage, and their images as another, or as the same if the two
// overlap. It reports false if that makes a cage too large or repeats a digit in it.
func (l cageLayout) withCage(cells []engine.Cell) (_ cageLayout, ok bool) {
	image := make([]engine.Cell, 0, 2*largestCage)
	for _, c := range cells {
		image = append(image, l.turned(c))
	}
	if isOwn := func(c engine.Cell) bool { return slices.Contains(cells, c) }; slices.ContainsFunc(image, isOwn) {
		image = append(slices.DeleteFunc(image, isOwn), cells...)
		cells = image
	}
	fits := func(cells []engine.Cell) bool { return l.digitsIn(cells).Len() == len(cells) }
	if len(cells) > min(largestCage, l.shape.Size()-1) || !fits(cells) || !fits(image) {
		return l, false
	}
	l.cageOf = slices.Clone(l.cageOf)
	l.gather(cells)
	l.gather(image)
	return l, true
}

// joined is withCage for the cells of two different cages.
func (l cageLayout) joined(a, b engine.Cell) (_ cageLayout, ok bool) {
	return l.withCage(slices.Concat(l.cellsWith(a), l.cellsWith(b)))
}

func (l cageLayout) digitsIn(cells []engine.Cell) (digits engine.DigitSet) {
	for _, c := range cells {
		digits = digits.With(l.solution[c])
	}
	return digits
}

// isJoinedUp reports whether some cells are several, and all connected by their edges.
func (l cageLayout) isJoinedUp(cells []engine.Cell) bool {
	touch := func(a, b engine.Cell) bool { return slices.Contains(l.shape.Neighbours(a), b) }
	return len(cells) > 1 && reachesAll(slices.Clone(cells), 1, touch)
}

// allowsSwap reports whether two digits can change places in some cells. Most killers with several solutions allow that.
func (l cageLayout) allowsSwap() bool {
	digits := make([]engine.DigitSet, len(l.cageOf)) // by cage
	var cellsOf [engine.MaxSize + 1][]engine.Cell
	for c, d := range l.solution {
		digits[l.cageOf[c]] |= d.Set()
		cellsOf[d] = append(cellsOf[d], engine.Cell(c))
	}
	changeTogether := func(a, b engine.Cell) bool { return l.cageOf[a] == l.cageOf[b] || l.shape.ArePeers(a, b) }
	fixed, free := make([]engine.Cell, 0, 2*engine.MaxSize), make([]engine.Cell, 0, 2*engine.MaxSize)
	for high := range engine.DigitsUpTo(l.shape.Size()).All() {
		for low := engine.Digit(1); low < high; low++ {
			fixed, free = fixed[:0], free[:0]
			for _, c := range append(cellsOf[low], cellsOf[high]...) {
				if cage := digits[l.cageOf[c]]; cage.Has(low) && cage.Has(high) {
					free = append(free, c)
				} else {
					fixed = append(fixed, c) // a swap would change its cage's sum
				}
			}
			if !reachesAll(append(fixed, free...), len(fixed), changeTogether) {
				return true
			}
		}
	}
	return false
}

// reachesAll reports whether links lead from the first few cells to all others. It changes their order.
func reachesAll(cells []engine.Cell, reached int, areLinked func(a, b engine.Cell) bool) bool {
	for from := 0; from < reached; from++ {
		for to := reached; to < len(cells); to++ {
			if areLinked(cells[from], cells[to]) {
				cells[reached], cells[to] = cells[to], cells[reached]
				reached++
			}
		}
	}
	return reached == len(cells)
}

func (l cageLayout) rules() []engine.Rule {
	cages := make([]engine.Rule, 0, len(l.cageOf)/2+1)
	for c, cage := range l.cageOf {
		if cage != engine.Cell(c) {
			continue
		}
		r := engine.Rule{Kind: rules.Sum, Cells: l.cellsWith(cage)}
		for _, c := range r.Cells {
			r.Value += int64(l.solution[c])
		}
		cages = append(cages, r)
	}
	return cages
}

// randomCages leaves no cell alone, which would be a given. The larger they turn out, the harder the puzzle.
func randomCages(full engine.Puzzle, rng *rand.Rand) cageLayout {
	shape, uncaged := full.Shape(), layoutOf(full)
	largest := min(2+rng.IntN(3), shape.Size()-1)
	for {
		l, isWhole := uncaged, true
		// It starts in the middle, where a cage is its own image.
		for c := engine.Cell(shape.Area() / 2); int(c) < shape.Area() && isWhole; c++ {
			if len(l.cellsWith(c)) == 1 {
				l = l.grown(c, 2+rng.IntN(largest-1), rng)
				isWhole = len(l.cellsWith(c)) > 1
			}
		}
		if isWhole {
			return l
		}
	}
}

// grown joins lone cells to one until its cage has a size. If there are none, it joins the smallest cage beside it.
func (l cageLayout) grown(c engine.Cell, size int, rng *rand.Rand) cageLayout {
	for around := l.shape.Neighbours(c); len(around) > 0 && len(l.cellsWith(c)) < size; {
		at := rng.IntN(len(around))
		next := around[at]
		around = slices.Concat(around[:at], around[at+1:])
		if len(l.cellsWith(next)) > 1 {
			continue
		}
		if larger, ok := l.joined(c, next); ok {
			l, around = larger, append(around, l.shape.Neighbours(next)...)
		}
	}
	if len(l.cellsWith(c)) > 1 {
		return l
	}
	bySize := func(a, b engine.Cell) int { return len(l.cellsWith(a)) - len(l.cellsWith(b)) }
	for _, other := range slices.SortedStableFunc(slices.Values(l.shape.Neighbours(c)), bySize) {
		if larger, ok := l.joined(c, other); ok {
			return larger
		}
	}
	return l
}

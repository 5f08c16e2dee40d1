package logic

import (
	"slices"

	"tvsudoku/engine"
)

// A checker judges grids from the rules' plain meaning. It shares no code with
// the engine, and takes only data from it.
type checker struct {
	size   int
	region []int
	rules  []engine.Rule
}

func checkerOf(shape *engine.Shape) checker {
	k := checker{size: shape.Size(), rules: shape.Rules()}
	for c := range shape.Cells() {
		k.region = append(k.region, shape.Region(c))
	}
	return k
}

func (k checker) has(kind engine.RuleKind) bool {
	return slices.ContainsFunc(k.rules, func(r engine.Rule) bool { return r.Kind == kind })
}

// fits reports whether a cell's number agrees with all that are placed.
func (k checker) fits(grid []int, c int) bool {
	n, row, column := k.size, c/k.size, c%k.size
	falling, rising := row == column && k.has("falling-diagonal"), row+column == n-1 && k.has("rising-diagonal")
	edges, corners := k.has("non-consecutive"), k.has("non-consecutive-corners")
	for other, d := range grid {
		r, col := other/n, other%n
		if d == 0 || other == c {
			continue
		}
		inHouse := r == row || col == column || k.region[other] == k.region[c]
		onDiagonal := falling && r == col || rising && r+col == n-1
		if d == grid[c] && (inHouse || onDiagonal) {
			return false
		}
		distance := (r-row)*(r-row) + (col-column)*(col-column)
		if (d-grid[c])*(d-grid[c]) == 1 && (edges && distance == 1 || corners && distance <= 2) {
			return false
		}
	}
	for _, r := range k.rules {
		if !slices.Contains(r.Cells, engine.Cell(c)) {
			continue
		}
		var digits []int
		for _, cell := range r.Cells {
			digits = append(digits, grid[cell])
		}
		if !slices.Contains(digits, 0) && !k.holds(r, digits) {
			return false
		}
	}
	return true
}

func (k checker) holds(r engine.Rule, digits []int) bool {
	sum, product, a, b := 0, int64(1), digits[0], digits[len(digits)-1]
	for _, d := range digits {
		sum += d
		product *= int64(d)
	}
	different := len(slices.Compact(slices.Sorted(slices.Values(digits)))) == len(digits)
	cage := different || !k.has("distinct-cages")
	return map[engine.RuleKind]bool{
		"sum":         int64(sum) == r.Value && cage,
		"product":     product == r.Value && cage,
		"odd":         a%2 == 1,
		"even":        a%2 == 0,
		"odd-pair":    sum%2 == 1,
		"even-pair":   sum%2 == 0,
		"less":        a < b,
		"consecutive": a == b+1 || b == a+1,
		"double":      a == 2*b || b == 2*a,
		"five":        sum == 5,
		"ten":         sum == 10,
		"equal":       slices.Min(digits) == slices.Max(digits),
		"arrow":       sum == 2*a,
		"rising":      slices.IsSorted(digits) && different,
	}[r.Kind]
}

func (k checker) accepts(solution engine.Grid) bool {
	grid := ints(solution)
	for c, d := range grid {
		if d < 1 || d > k.size || !k.fits(grid, c) {
			return false
		}
	}
	return true
}

// count tries every number in the tightest cell, and counts solutions up to a limit.
func (k checker) count(grid []int, limit int) (found int) {
	best, options := -1, []int(nil)
	for c := range grid {
		if grid[c] != 0 {
			continue
		}
		var fitting []int
		for d := 1; d <= k.size; d++ {
			grid[c] = d
			if k.fits(grid, c) {
				fitting = append(fitting, d)
			}
		}
		grid[c] = 0
		if best < 0 || len(fitting) < len(options) {
			best, options = c, fitting
		}
	}
	if best < 0 {
		return 1
	}
	for _, d := range options {
		grid[best] = d
		if found < limit {
			found += k.count(grid, limit-found)
		}
	}
	grid[best] = 0
	return found
}

func ints(grid engine.Grid) (numbers []int) {
	for _, d := range grid {
		numbers = append(numbers, int(d))
	}
	return numbers
}

package authored

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine"
)

// A cellPlan says which places of a setter's grid are cells, and has their givens, solution and regions.
type cellPlan struct {
	alphabet
	cells            []engine.Place // row by row
	regions          [][]engine.Place
	givens, solution map[engine.Place]engine.Digit // the solution is nil, or complete
	trust            trust
	stale            bool // the setter's solution was set aside
}

// A trust says how to decide whether the usual rule holds that no digit repeats in a row, a column or a region.
type trust uint8

const (
	trustSolution trust = iota // it holds where the solution obeys it
	trustGivens                // it holds where the givens obey it, since the prose may have set it aside
	trustAlways                // there is no prose, so givens that clash are a mistake
	trustNever                 // the author has switched it off
)

// emptyCellsLegend is in the language of nearly all setters.
const emptyCellsLegend = "Enter 0 in each cell that stays empty."

var namesZero = regexp.MustCompile(`(?i)\b(0|zero)`)

func cellPlanOf(ctx context.Context, g Grid) cellPlan {
	unsolved := planWithoutSolution(g)
	givens, solution := g.symbolsOf(g.Givens), g.symbolsOf(g.Solution)
	solution.dropBlankZeros()
	if len(solution) == 0 {
		return unsolved
	}
	bounds := around(inOrder(solution))
	solution.fill(bounds.places(), givens) // Penpa leaves the givens out
	p := g.planWith(solution)
	if _, areWholeGrids := p.grids(); !areWholeGrids && !slices.ContainsFunc(g.Drawings, isWhiteCover) {
		visible := bounds.places()
		if unsolved.regions != nil {
			visible = unsolved.cells
		}
		solution.fill(visible, givens)
		if unsolved.isPartlySolvedBy(solution) {
			return unsolved.completed(ctx, solution)
		}
		for _, at := range visible {
			solution[at] = cmp.Or(solution[at], "0") // a board without the empty cells would give the solution away
		}
		p = g.planWith(solution)
	}
	if p.size > engine.MaxSize {
		return unsolved
	}
	if !p.agreesWith(givens) || unsolved.rulesOut(ctx, p) {
		unsolved.stale = true
		return unsolved
	}
	return p
}

// rulesOut reports whether a solution repeats a digit in a house, although the usual rules surely hold:
// no prose sets them aside, or they leave just one solution.
func (p cellPlan) rulesOut(ctx context.Context, solved cellPlan) bool {
	shape, err := p.shape()
	if err != nil || shape.Free() || p.size != solved.size || !slices.Equal(p.cells, solved.cells) {
		return false
	}
	if _, breach := engine.NewPuzzle(shape, solved.gridOf(solved.solution)); breach == nil {
		return false
	}
	return p.trust == trustAlways || p.size >= conclusiveSize && onlySolution(ctx, shape, p.gridOf(p.givens)) != nil
}

func (g Grid) planWith(solution symbols) cellPlan {
	p := cellPlan{cells: inOrder(solution)}
	bounds := around(p.cells)
	p.alphabet = g.alphabetOf(solution.at(p.cells), max(bounds.rows, bounds.columns))
	if g.Highest > p.size && !p.zero {
		p.size = g.Highest
	}
	p.givens, p.solution = p.digitsAt(p.cells, g.symbolsOf(g.Givens)), p.digitsAt(p.cells, solution)
	p.regions = g.regionsAmong(p.cells)
	if p.zero && !namesZero.MatchString(g.Prose) && !g.Zero {
		p.legend = strings.TrimSpace(p.legend + "\n" + emptyCellsLegend)
	}
	return p
}

// agreesWith is false for the solution of another version of the puzzle.
func (p cellPlan) agreesWith(givens symbols) bool {
	return !slices.ContainsFunc(p.cells, func(at engine.Place) bool {
		given := p.digitOf(givens[at])
		return given != p.solution[at] && given != engine.Empty
	})
}

// isPartlySolvedBy reports whether a solution leaves cells of one grid unchecked, rather than empty.
// It then has all of the grid's digits, or very few cells.
func (p cellPlan) isPartlySolvedBy(solution symbols) bool {
	hasOpenCells := slices.ContainsFunc(p.cells, func(at engine.Place) bool { return solution[at] == "" })
	return hasOpenCells && len(p.cells) == p.size*p.size && (len(solution.at(p.cells)) >= p.size || 3*len(solution) < len(p.cells))
}

// completed returns the plan with a whole solution, if the usual rules allow just one that agrees with a partial one.
func (p cellPlan) completed(ctx context.Context, some symbols) cellPlan {
	digits := p.digitsAt(p.cells, some)
	shape, err := p.shape()
	if err != nil || len(digits) < len(some) {
		return p
	}
	solution := onlySolution(ctx, shape, p.gridOf(digits))
	if solution == nil {
		return p
	}
	p.solution = map[engine.Place]engine.Digit{}
	for c, at := range p.cells {
		p.solution[at] = solution[c]
	}
	return p
}

// planWithoutSolution takes the cells from the regions if those make whole grids, and else has all places be cells.
func planWithoutSolution(g Grid) cellPlan {
	p := cellPlan{cells: rectangle{rows: g.Rows, columns: g.Columns}.places(), trust: trustGivens}
	switch {
	case g.Unruled:
		p.trust = trustNever
	case strings.TrimSpace(g.Prose) == "":
		p.trust = trustAlways
	}
	size := min(g.Rows, g.Columns, usualSize)
	if g.Rows == g.Columns && g.Rows <= engine.MaxSize {
		size = g.Rows
	}
	p.regions = g.regionsAmong(p.cells)
	if tiled := p.tiledByRegions(); tiled.cells != nil {
		p, size = tiled, tiled.size
	}
	givens := g.symbolsOf(g.Givens)
	p.alphabet = g.alphabetOfGivens(givens.at(p.cells), size, p.trust != trustAlways)
	p.givens = p.digitsAt(p.cells, givens)
	return p
}

// tiledByRegions returns the plan with only the regions of the commonest size, or no cells unless those make whole grids.
func (p cellPlan) tiledByRegions() cellPlan {
	counts := map[int]int{}
	for _, region := range p.regions {
		counts[len(region)]++
	}
	for _, size := range slices.Sorted(maps.Keys(counts)) {
		if counts[size] >= size && size >= engine.MinSize && size <= engine.MaxSize {
			p.size = size
		}
	}
	p.regions = slices.DeleteFunc(slices.Clone(p.regions), func(region []engine.Place) bool { return len(region) != p.size })
	p.cells = inOrder(setOf(slices.Concat(p.regions...)))
	if _, coverAll := p.grids(); !coverAll {
		p.cells = nil
	}
	return p
}

// regionsAmong cuts the grid's regions down to some cells. A cell in several regions stays in the first.
func (g Grid) regionsAmong(cells []engine.Place) (regions [][]engine.Place) {
	unused := setOf(cells)
	for _, region := range g.Regions {
		var kept []engine.Place
		for _, at := range region {
			if unused[at] {
				kept = append(kept, at)
				delete(unused, at)
			}
		}
		if kept != nil {
			regions = append(regions, kept)
		}
	}
	if regions == nil || len(regions[0]) == len(cells) {
		return walledRegions(cells, g.Drawings)
	}
	return regions
}

func (p cellPlan) corner() engine.Place { return around(p.cells).corner }

// gridOf returns some digits in the order of the cells, or nil for none.
func (p cellPlan) gridOf(digits map[engine.Place]engine.Digit) (grid engine.Grid) {
	if digits == nil {
		return nil
	}
	for _, at := range p.cells {
		grid = append(grid, digits[at])
	}
	return grid
}

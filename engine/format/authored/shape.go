package authored

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// shape returns one or more Sudoku grids if the digits obey those, and else a free board.
func (p cellPlan) shape() (*engine.Shape, error) {
	grids, coverAll := p.grids()
	if coverAll && p.obeys(p.regions) {
		if shape, err := p.sudokuShape(grids); err == nil {
			return shape, nil
		}
	}
	return p.freeShape(grids)
}

// obeys reports whether no digit stands twice in any of some groups. They count
// only together, since one row without a repeat may be chance.
func (p cellPlan) obeys(groups [][]engine.Place) bool {
	digits := p.solution
	switch p.trust {
	case trustAlways, trustNever:
		return p.trust == trustAlways
	case trustGivens:
		digits = p.givens
	}
	return !slices.ContainsFunc(groups, func(group []engine.Place) bool {
		var seen engine.DigitSet
		for _, at := range group {
			if seen.Has(digits[at]) {
				return true
			}
			seen = seen.With(digits[at])
		}
		return false
	})
}

// grids returns the squares of cells whose rows and columns hold each digit once, and whether they cover all cells.
// A square that lies wholly within others may be chance, and is left out.
func (p cellPlan) grids() (grids []rectangle, coverAll bool) {
	if p.size > engine.MaxSize {
		return nil, false
	}
	cells, covers := setOf(p.cells), map[engine.Place]int{}
	isGap := func(at engine.Place) bool { return !cells[at] }
	for _, corner := range p.cells {
		grid := rectangle{corner, p.size, p.size}
		if isGap(Beside(corner, engine.Place{Row: p.size - 1, Column: p.size - 1})) || slices.ContainsFunc(grid.places(), isGap) {
			continue
		}
		isSure := p.solution != nil || len(cells) == p.size*p.size || p.hasWholeRegions(grid)
		if isSure && p.obeys(grid.eachRow()) && p.obeys(grid.eachColumn()) {
			grids = append(grids, grid)
			for _, at := range grid.places() {
				covers[at]++
			}
		}
	}
	grids = slices.DeleteFunc(grids, func(grid rectangle) bool {
		return !slices.ContainsFunc(grid.places(), func(at engine.Place) bool { return covers[at] == 1 })
	})
	isUncovered := func(at engine.Place) bool {
		return !slices.ContainsFunc(grids, func(grid rectangle) bool { return grid.holds(at) })
	}
	return grids, len(grids) > 0 && !slices.ContainsFunc(p.cells, isUncovered)
}

func (p cellPlan) hasWholeRegions(grid rectangle) bool {
	area := 0
	for _, region := range p.regions {
		if !slices.ContainsFunc(region, func(at engine.Place) bool { return !grid.holds(at) }) {
			area += len(region)
		}
	}
	return area == grid.rows*grid.columns
}

// sudokuShape makes a board of whole grids. Without regions it uses the rows as regions, which adds no rule.
func (p cellPlan) sudokuShape(grids []rectangle) (*engine.Shape, error) {
	var corners []engine.Place
	for _, grid := range grids {
		corners = append(corners, grid.corner)
	}
	if p.regions == nil {
		p.regions = grids[0].eachRow()
	}
	return engine.NewLayout(p.size, p.onBoard(corners), p.regionLabels())
}

func (p cellPlan) freeShape(grids []rectangle) (*engine.Shape, error) {
	bare, err := engine.NewFreeShape(p.size, p.onBoard(p.cells), p.regionLabels())
	if err != nil {
		return nil, err
	}
	var distinct []engine.Rule
	for _, group := range p.distinctGroups(grids) {
		r := engine.Rule{Kind: rules.Distinct}
		for _, at := range p.onBoard(group) {
			if c := bare.At(at.Row, at.Column); c >= 0 {
				r.Cells = append(r.Cells, c)
			}
		}
		if len(r.Cells) > 1 {
			distinct = append(distinct, r)
		}
	}
	return bare.WithRules(distinct...)
}

// distinctGroups returns the rows, columns and regions of a free board in which no digit stands twice.
func (p cellPlan) distinctGroups(grids []rectangle) (groups [][]engine.Place) {
	for _, grid := range grids {
		groups = slices.Concat(groups, grid.eachRow(), grid.eachColumn())
	}
	isTooLarge := func(region []engine.Place) bool { return len(region) > p.size }
	families := [][][]engine.Place{slices.DeleteFunc(slices.Clone(p.regions), isTooLarge)}
	if bounds := around(p.cells); len(grids) == 0 && p.solution != nil {
		families = append(families, bounds.eachRow(), bounds.eachColumn())
	}
	for _, family := range families {
		if p.obeys(family) {
			groups = append(groups, family...)
		}
	}
	return groups
}

// regionLabels returns each cell's region. The cells outside all regions share one.
func (p cellPlan) regionLabels() (labels []int) {
	labelAt := map[engine.Place]int{}
	for i, region := range p.regions {
		for _, at := range region {
			labelAt[at] = i + 1
		}
	}
	for _, at := range p.cells {
		labels = append(labels, labelAt[at])
	}
	return labels
}

// onBoard returns places of the setter's grid as our board counts them.
func (p cellPlan) onBoard(places []engine.Place) (moved []engine.Place) {
	corner := p.corner()
	for _, at := range places {
		moved = append(moved, engine.Place{Row: at.Row - corner.Row, Column: at.Column - corner.Column})
	}
	return moved
}

package cagemap

import (
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/format/code"
	"tvsudoku/engine/format/notation"
)

// sizes has the commonest first.
var sizes = []int{9, 6, 4, 8, 12, 16, 15}

// mostSideBySide is how many grids may stand side by side: the map, the sums and the givens.
const mostSideBySide = 3

// A grid is a word for each cell, row by row.
type grid []string

// heightOf returns the lines of a grid that has this line: 1 if the line holds whole grids, size if it holds rows, else 0.
func heightOf(l *Line, size int) int {
	holds := func(cells int) bool {
		return len(l.cells) > 0 && len(l.cells)%cells == 0 && len(l.cells) <= mostSideBySide*cells
	}
	switch {
	case holds(size * size):
		return 1
	case holds(size):
		return size
	}
	return 0
}

// gridsOf returns the grids that stand side by side in some lines, or nil if those differ in width.
func gridsOf(lines []*Line, size int) []grid {
	width := len(lines[0].cells)
	if slices.ContainsFunc(lines, func(l *Line) bool { return len(l.cells) != width }) {
		return nil
	}
	if len(lines) == 1 {
		return slices.Collect(slices.Chunk(grid(lines[0].cells), size*size))
	}
	rows := make([][]string, len(lines))
	for i, l := range lines {
		rows[i] = l.cells
	}
	return notation.GridsSideBySide[grid](rows, size)
}

// A place is where a map of cages may stand.
type place struct {
	size       int
	start, end int // of its lines
	labels     []string
	joins      int // the cells that continue a cage
	// likeRegions is set for a jigsaw's map, unless sums prove it to be of cages.
	likeRegions bool
}

// likelihood ranks the places where a map may stand. One that looks like a jigsaw's regions counts half.
func (p place) likelihood() int {
	if p.likeRegions {
		return p.joins / 2
	}
	return p.joins
}

// mapsBefore returns the maps of any size that may end before a line. It is quick if there are none.
func mapsBefore(lines []*Line, end int) (places []place) {
	if lines[end-1].cells == nil {
		return nil
	}
	for _, size := range sizes {
		p := place{size: size, start: end - heightOf(lines[end-1], size), end: end}
		if p.start == end || p.start < 0 || !hasJoinsOfMap(lines[p.start:end], size) {
			continue
		}
		for _, g := range gridsOf(lines[p.start:end], size) {
			p.labels = g.labels()
			p.joins, p.likeRegions = cageJoins(p.labels)
			if p.joins > 0 {
				places = append(places, p)
			}
		}
	}
	return places
}

// hasJoinsOfMap is the quick test. In a map about half of the cells continue a cage, and in other grids few or all do.
func hasJoinsOfMap(rows []*Line, size int) bool {
	joins, across, filled, width := 0, 0, 0, len(rows[0].cells)
	for _, l := range rows {
		if len(l.cells) != width {
			return false
		}
		joins, across, filled = joins+l.joins, across+l.across, filled+l.filled
	}
	hasOnlyColumns := across == 0 && size >= engine.Classic().Size() // as pencil marks do
	return !hasOnlyColumns && joins >= size-1 && joins*4 >= min(filled, size*size) && joins < filled-size/2
}

func (g grid) isCageMap() bool {
	joins, likeRegions := cageJoins(g.labels())
	return joins > 0 && !likeRegions
}

// cageJoins counts the cells that continue an area of equal labels. It returns 0 unless those are many and small.
func cageJoins(g grid) (joins int, likeRegions bool) {
	size, filled, largest := notation.SideOf(len(g)), 0, 0
	cells, shared := map[string]int{}, map[string]bool{} // by area; the labels of those with several cells
	for c, area := range code.Areas(g) {
		if g[c] == "" {
			continue
		}
		filled++
		cells[area]++
		largest = max(largest, cells[area])
		if cells[area] > 1 {
			shared[g[c]] = true
		}
	}
	// Only in the smallest grids do real cages get as large as regions.
	likeRegions = filled >= len(g)-size && len(cells) <= size+(size-shortestRow)/2 // even with a mistake
	if likeRegions && size >= engine.Classic().Size() || largest > size || len(shared) < 3 || 3*len(cells) > 2*filled {
		return 0, false
	}
	return filled - len(cells), likeRegions
}

// labels returns the cells with "" for the blanks. A few zeros are the first cage.
func (g grid) labels() []string {
	labels, zeros := g.withoutSums(), 0
	isZero := func(label string) bool { return label == "0" || label == "00" }
	for _, label := range g {
		if isZero(label) {
			zeros++
		}
	}
	for c, label := range labels {
		if isBlank(label) && (!isZero(label) || zeros > notation.SideOf(len(g))) {
			labels[c] = ""
		}
	}
	return labels
}

// withoutSums returns a copy. If a sum stands with the label in one cell of each cage, it has the labels alone.
// Other labels with numbers stay as they are, since a1 may be the cage after z.
func (g grid) withoutSums() grid {
	labels, hasSum := make(grid, len(g)), map[string]bool{}
	for c, cell := range g {
		labels[c], _ = cutSum(cell)
		if labels[c] != cell {
			hasSum[labels[c]] = true
		}
	}
	bare, withSum := 0, 0
	for c, label := range labels {
		if label == g[c] && !isBlank(label) {
			bare++
			if hasSum[label] {
				withSum++
			}
		}
	}
	if withSum <= bare*3/4 {
		return slices.Clone(g)
	}
	return labels
}

// ownSums returns the sums that stand with the labels.
func (g grid) ownSums() grid {
	sums := make(grid, len(g))
	for c, cell := range g {
		_, sums[c] = cutSum(cell)
	}
	return sums
}

// numbers returns 0 for a blank, and nil unless all other cells are numbers.
func (g grid) numbers() []int {
	numbers := make([]int, len(g))
	for c, cell := range g {
		number, err := strconv.ParseUint(cell, 10, 8)
		if err != nil && !isBlank(cell) && cell != "x" {
			return nil
		}
		numbers[c] = int(number)
	}
	return numbers
}

// givens returns nil unless the cells are blanks and numbers of the grid's size.
func (g grid) givens() engine.Grid {
	symbols := slices.Clone(g)
	for c, cell := range symbols {
		if isBlank(cell) && cell != "0" {
			symbols[c] = "."
		}
	}
	size := notation.SideOf(len(g))
	counts := notation.CountSymbols(symbols)
	givens, err := notation.GridOfSymbols(symbols, size)
	if err != nil || !counts.Fits(size) || counts.Blanks+counts.Zeros == 0 {
		return nil
	}
	return givens
}

// regions returns nil unless the grid is a jigsaw's map.
func (g grid) regions() []int {
	regions, labels := make([]int, len(g)), make(engine.Grid, len(g))
	for c, cell := range g {
		regions[c] = slices.Index(g, cell)
		labels[c] = engine.Digit(regions[c])
	}
	if !notation.IsRegionMap(labels) {
		return nil
	}
	return regions
}

// hasSums reports whether the cells are blanks and numbers, some of which are too high for givens.
func (g grid) hasSums() bool {
	return slices.ContainsFunc(g.numbers(), func(number int) bool { return number > notation.SideOf(len(g)) })
}

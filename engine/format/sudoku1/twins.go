package sudoku1

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// linkKeys start the lines that join two grids. They may stand among the rules of either.
const linkKeys = "IRT24W"

var wholeGridLinks = map[string]*engine.RuleKind{
	"I": rules.EqualTwins, "R": rules.DifferentTwins, "T": rules.SubstitutedTwins,
}

// twinGrids lays two grids side by side, with a column between them for each one's outside clues.
func twinGrids(sections []*Section) []engine.Place {
	gap := 1
	for _, sec := range sections {
		isOutside := func(e entry) bool { return strings.ContainsAny(e.line.Text[:1], "LFCD") && len(e.Cells) > 1 }
		if slices.ContainsFunc(sec.entries, isOutside) {
			gap = 2
		}
	}
	return []engine.Place{{}, {Column: sections[0].plain.Size() + gap}}[:len(sections)]
}

// readLink is given the shape with both grids, and their sections.
func readLink(both *engine.Shape, sections []*Section, line Line) (list []engine.Rule, err error) {
	key, rest := line.cut()
	numbers, err := Numbers(rest)
	switch {
	case err != nil:
		return nil, err
	case len(sections) < 2:
		return nil, phrase.New("the rule needs a second grid")
	case wholeGridLinks[key] != nil:
		return []engine.Rule{{Kind: wholeGridLinks[key], Values: numbers}}, nil
	case len(numbers) == 0 || len(numbers)%2 != 0 || key != "2" && len(numbers) != 2:
		return nil, needs(2, numbers)
	}
	kind, cellsOf := rules.Equal, (*Section).cells
	if key == "W" {
		kind, cellsOf = rules.TwinBoxes, (*Section).box
	}
	for pair := range slices.Chunk(numbers, 2) {
		r := engine.Rule{Kind: kind}
		for grid, sec := range sections {
			own, err := cellsOf(sec, pair[grid:grid+1])
			if err != nil {
				return nil, err
			}
			r.Cells = append(r.Cells, picked(both.GridCells(grid), own)...)
		}
		list = append(list, r)
	}
	return list, nil
}

// box returns the cells of the region that a number names.
func (sec *Section) box(number []int64) (cells []engine.Cell, err error) {
	for c := range sec.plain.Cells() {
		if int64(sec.regionOf(c)) == number[0] {
			cells = append(cells, c)
		}
	}
	return cells, within(number[0], 0, sec.plain.Size()-1)
}

// regionOf counts from 0, and a jigsaw's in the order of their lines.
func (sec *Section) regionOf(c engine.Cell) int {
	if sec.regions == nil {
		return sec.plain.Region(c)
	}
	return sec.regions[c] - 1
}

func picked(from, places []engine.Cell) (cells []engine.Cell) {
	for _, at := range places {
		cells = append(cells, from[at])
	}
	return cells
}

// writeLink returns nothing for a rule that lies in one grid.
func writeLink(grids []gridWriter, r engine.Rule) (line string) {
	for key, kind := range wholeGridLinks {
		if kind == r.Kind {
			return key + Join(r.Values)
		}
	}
	if len(grids) < 2 || len(r.Cells) == 0 {
		return ""
	}
	first, last := r.Cells[0], r.Cells[len(r.Cells)-1]
	if r.Kind == rules.Equal && !slices.Contains(grids[0].cells, first) {
		first, last = last, first
	}
	a, b := slices.Index(grids[0].cells, first), slices.Index(grids[1].cells, last)
	switch {
	case a < 0 || b < 0:
		return ""
	case r.Kind == rules.TwinBoxes:
		return fmt.Sprintf("W%d;%d", grids[0].bare.Region(engine.Cell(a)), grids[1].bare.Region(engine.Cell(b)))
	}
	return fmt.Sprintf("4%d;%d", a, b)
}

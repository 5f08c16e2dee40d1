package sudoku1

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// A LineError is an error that one line is to blame for.
type LineError struct {
	Line
	error
}

func (f *LineError) Unwrap() error { return f.error }

// Build returns the shape of one grid's section, or of twins' two. The error may be a *LineError.
func Build(sections ...*Section) (*engine.Shape, error) {
	bare, err := bareShape(sections)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for grid := range sections {
		own, err := entriesOf(bare, sections, grid)
		if err != nil {
			return nil, err
		}
		entries = append(entries, own...)
	}
	shape, err := withRules(bare, entries)
	if err != nil {
		return nil, err
	}
	return shape, checkSolution(shape, bare, entries, sections)
}

// bareShape has the grids and their regions.
func bareShape(sections []*Section) (*engine.Shape, error) {
	size, corners := sections[0].plain.Size(), twinGrids(sections)
	boxed, err := engine.NewLayout(size, corners, nil)
	if err != nil {
		return nil, err
	}
	regions := make([]int, boxed.Area())
	for grid, sec := range sections {
		if sec.regions != nil && sec.blocks != size {
			return nil, phrase.New("found %d regions, need %d", sec.blocks, size)
		}
		for own, c := range boxed.GridCells(grid) {
			regions[c] = grid*size + sec.regionOf(engine.Cell(own))
		}
	}
	return engine.NewLayout(size, corners, regions)
}

// entriesOf returns what one of the sections states, with the cells of the whole shape.
func entriesOf(bare *engine.Shape, sections []*Section, grid int) (entries []entry, err error) {
	sec, cells := sections[grid], bare.GridCells(grid)
	for _, e := range sec.entries {
		if complete := completers[e.Kind]; complete != nil {
			e.Rule, err = complete(sec, e.Rule)
			err = cmp.Or(err, sec.plain.Check(e.Rule))
		}
		if err != nil {
			return nil, &LineError{e.line, err}
		}
		e.Cells = picked(cells, e.Cells)
		if len(sections) > 1 && (len(e.Cells) == 0 || strings.HasPrefix(e.Kind.ID, "same-parity")) {
			e.Value = int64(grid + 1)
		}
		entries = append(entries, e)
	}
	for _, line := range sec.links {
		rules, err := readLink(bare, sections, line)
		for _, r := range rules {
			err = cmp.Or(err, bare.Check(r))
			entries = append(entries, entry{r, line})
		}
		if err != nil {
			return nil, &LineError{line, err}
		}
	}
	return entries, nil
}

// withRules adds the entries' rules. It merges a rule that both grids state, and the digits of one outside clue.
func withRules(bare *engine.Shape, entries []entry) (*engine.Shape, error) {
	var list []engine.Rule
	for _, e := range entries {
		earlier := -1
		if len(e.Cells) == 0 && len(e.Values) == 0 || e.Kind == rules.FrameDigits {
			isLike := func(r engine.Rule) bool { return r.Kind == e.Kind && slices.Equal(r.Cells, e.Cells) }
			earlier = slices.IndexFunc(list, isLike)
		}
		switch {
		case earlier < 0:
			list = append(list, e.Rule)
		case list[earlier].Value != e.Value:
			list[earlier].Value = 0
		case e.Kind == rules.FrameDigits && !slices.Contains(list[earlier].Values, e.Values[0]):
			list[earlier].Values = slices.Concat(list[earlier].Values, e.Values)
		}
	}
	return bare.WithRules(list...)
}

// Solution returns the sections' givens together with their R values, which are
// Sudoku1's solution. It is nil without R values.
func Solution(shape *engine.Shape, sections ...*Section) engine.Grid {
	if !slices.ContainsFunc(sections, func(sec *Section) bool { return sec.HasSolution }) {
		return nil
	}
	var grids []engine.Grid
	for _, sec := range sections {
		grids = append(grids, sec.Solution)
	}
	return shape.JoinGrids(grids...)
}

// checkSolution finds the first rule that the file's own solution breaks, which we must have misread.
func checkSolution(shape, bare *engine.Shape, entries []entry, sections []*Section) error {
	solution := Solution(shape, sections...)
	if solution == nil {
		return nil
	}
	breaks := func(shape *engine.Shape) bool {
		_, err := engine.NewPuzzle(shape, solution)
		return err != nil
	}
	if !breaks(shape) || breaks(bare) {
		return nil // then no rule is to blame
	}
	broken := entries[sort.Search(len(entries)-1, func(last int) bool {
		fewer, err := withRules(bare, entries[:last+1])
		return err != nil || breaks(fewer)
	})]
	return &LineError{broken.line, phrase.New("the file's own solution breaks %.20q, which we read as %v: %v",
		broken.line.Text, broken.Kind.Name, broken.Kind.Description)}
}

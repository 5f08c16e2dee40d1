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

// A Fault is an error that one line is to blame for.
type Fault struct {
	Line
	error
}

func (f *Fault) Unwrap() error { return f.error }

// Build returns the shape of one grid's book, or of twins' two. The error may be a *Fault.
func Build(books ...*Book) (*engine.Shape, error) {
	bare, err := bareShape(books)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for grid := range books {
		own, err := entriesOf(bare, books, grid)
		if err != nil {
			return nil, err
		}
		entries = append(entries, own...)
	}
	shape, err := withRules(bare, entries)
	if err != nil {
		return nil, err
	}
	return shape, checkSolution(shape, bare, entries, books)
}

// bareShape has the grids and their regions.
func bareShape(books []*Book) (*engine.Shape, error) {
	size, corners := books[0].plain.Size(), twinGrids(books)
	boxed, err := engine.NewLayout(size, corners, nil)
	if err != nil {
		return nil, err
	}
	regions := make([]int, boxed.Area())
	for grid, b := range books {
		if b.regions != nil && b.blocks != size {
			return nil, phrase.New("found %d regions, need %d", b.blocks, size)
		}
		for own, c := range boxed.GridCells(grid) {
			regions[c] = grid*size + b.regionOf(engine.Cell(own))
		}
	}
	return engine.NewLayout(size, corners, regions)
}

// entriesOf returns what one of the books states, with the cells of the whole shape.
func entriesOf(bare *engine.Shape, books []*Book, grid int) (entries []entry, err error) {
	b, cells := books[grid], bare.GridCells(grid)
	for _, e := range b.entries {
		if finish := finishes[e.Kind]; finish != nil {
			e.Rule, err = finish(b, e.Rule)
			err = cmp.Or(err, b.plain.Check(e.Rule))
		}
		if err != nil {
			return nil, &Fault{e.line, err}
		}
		e.Cells = picked(cells, e.Cells)
		if len(books) > 1 && (len(e.Cells) == 0 || strings.HasPrefix(e.Kind.ID, "same-parity")) {
			e.Value = int64(grid + 1)
		}
		entries = append(entries, e)
	}
	for _, line := range b.links {
		rules, err := readLink(bare, books, line)
		for _, r := range rules {
			err = cmp.Or(err, bare.Check(r))
			entries = append(entries, entry{r, line})
		}
		if err != nil {
			return nil, &Fault{line, err}
		}
	}
	return entries, nil
}

// withRules makes one rule of the digits in one place outside, and of what holds in both grids.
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

// Solution returns the givens and the R values of the books that a shape was built of, or nil if there is no R value.
func Solution(shape *engine.Shape, books ...*Book) engine.Grid {
	if !slices.ContainsFunc(books, func(b *Book) bool { return b.HasSolution }) {
		return nil
	}
	var grids []engine.Grid
	for _, b := range books {
		grids = append(grids, b.Solution)
	}
	return shape.JoinGrids(grids...)
}

// checkSolution finds the first rule that the file's own solution breaks, which we must have misread.
func checkSolution(shape, bare *engine.Shape, entries []entry, books []*Book) error {
	solution := Solution(shape, books...)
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
	culprit := entries[sort.Search(len(entries)-1, func(last int) bool {
		fewer, err := withRules(bare, entries[:last+1])
		return err != nil || breaks(fewer)
	})]
	return &Fault{culprit.line, phrase.New("the file's own solution breaks %.20q, which we read as %v: %v",
		culprit.line.Text, culprit.Kind.Name, culprit.Kind.Description)}
}

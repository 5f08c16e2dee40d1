package format

import (
	"math/bits"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

// takeGrid emits the rows of one grid, unless they are only a few numbers.
func (p *parser) takeGrid(rows []row) {
	size := p.shape.Size()
	likely := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.cells) < size-2 || isBlankRow(r) })
	if countSure(rows) == 0 && len(likely) < size/2 {
		if i := slices.IndexFunc(rows, func(r row) bool { return !isBlankRow(r) && r.stray == 0 }); i >= 0 {
			p.stray = rows[i]
		}
		return
	}
	rows, err := chooseRows(rows, size)
	if last := rows[len(rows)-1]; last.doubtful && last.line == p.number || last.doubtful && len(p.heading) == 1 {
		p.heading = nil // it was a row after all
	}
	var r Record
	if err == nil {
		r, err = recordOfRows(rows, p.shape)
	}
	heading := rows[0].heading
	r.Description, r.Line = heading.title(), rows[0].line
	switch {
	case heading.hasSection("State") && p.held != nil && r.Game.Puzzle().Shape() != nil:
		entries := make([]engine.Entry, p.shape.Area())
		for c := range p.shape.Cells() {
			entries[c] = r.Game.Entry(c)
		}
		played, _ := recordOf(p.shape, p.held.Game.Puzzle().Givens(), entries) // both have been checked
		p.held.Game = played.Game
		p.release()
	case heading.hasSection("Puzzle") && err == nil:
		p.release()
		p.held, p.barren = &r, 0
	default:
		p.emit(r.Line, r, err)
	}
}

func isBlankRow(r row) bool {
	return r.blanks != 0 && !slices.ContainsFunc(r.cells, func(t token) bool { return t.digits != 0 })
}

// chooseRows leaves out the doubtful rows that the grid does not need.
func chooseRows(rows []row, size int) ([]row, error) {
	var blanks blankKind
	first, last := len(rows), 0
	for i, r := range rows {
		if !r.doubtful {
			blanks, first, last = blanks|r.blanks, min(first, i), i
		}
	}
	need := size - countSure(rows)
	var sure, withSlips []row
	var spare []int
	for i, r := range rows {
		inside, fits := i > first && i < last, len(r.cells) == size && r.stray == 0 && r.blanks&^blanks == 0
		switch {
		case !r.doubtful, inside && !isBlankRow(r) && len(r.cells) >= size-2:
			sure, withSlips = append(sure, r), append(withSlips, r)
		case fits:
			spare = append(spare, i)
		case !isBlankRow(r) && (inside || len(r.cells) >= size-2):
			withSlips = append(withSlips, r)
		}
	}
	const spareLimit = 12
	switch need -= len(sure) - countSure(rows); {
	case need <= 0:
		return sure, nil
	case len(spare) < need || len(spare) > spareLimit || len(withSlips) >= size:
		if len(withSlips) == 0 {
			return rows, nil
		}
		return withSlips, nil
	}
	return fillFrom(rows, sure, spare, need)
}

// fillFrom completes a grid from its spare rows. Of several ways it prefers
// those that leave the rules between bands and the texts outside.
func fillFrom(rows, sure []row, spare []int, need int) ([]row, error) {
	var ways, tidyWays [][]row
	for chosen := range uint(1) << len(spare) {
		if bits.OnesCount(chosen) != need {
			continue
		}
		way, tidy := []row(nil), true
		for i, r := range rows {
			switch at := slices.Index(spare, i); {
			case at >= 0 && chosen>>at&1 != 0, slices.ContainsFunc(sure, func(s row) bool { return &s.cells[0] == &r.cells[0] }):
				way = append(way, r)
			case at >= 0 && len(way)%3 != 0:
				tidy = false
			}
		}
		if ways = append(ways, way); tidy {
			tidyWays = append(tidyWays, way)
		}
	}
	if len(tidyWays) > 0 {
		ways = tidyWays
	}
	for _, way := range ways {
		if !slices.EqualFunc(way, ways[0], func(a, b row) bool { return slices.Equal(a.cells, b.cells) }) {
			return ways[0], phrase.New("found %d rows for %d, and cannot tell empty rows from rules; write dots for empty cells", len(sure)+len(spare), len(way))
		}
	}
	return ways[0], nil
}

func recordOfRows(rows []row, shape *engine.Shape) (Record, error) {
	rows, size := withoutMargins(rows, shape.Size()), shape.Size()
	var cells []token
	var blanks blankKind
	for _, r := range rows {
		cells, blanks = append(cells, r.cells...), blanks|r.blanks
	}
	candidates := slices.ContainsFunc(cells, func(t token) bool { return t.group })
	for _, r := range rows {
		switch {
		case r.stray != 0:
			return Record{}, phrase.New("line %d has %q, which is neither a digit nor a blank", r.line, r.stray)
		case len(r.cells) != size && len(rows) > 1:
			return Record{}, phrase.New("%w; line %d has %d", wrongCount(len(cells), shape), r.line, len(r.cells))
		case candidates && r.words != size && len(rows) > 1:
			return Record{}, phrase.New("%w; line %d has %d", wrongCount(len(cells)-size+r.words, shape), r.line, r.words)
		}
	}
	switch {
	case len(cells) != shape.Area():
		return Record{}, wrongCount(len(cells), shape)
	case blanks&(blanks-1) != 0:
		return Record{}, phrase.New("the grid mixes kinds of blanks; write dots for empty cells")
	}
	return recordOfTokens(cells, candidates, shape)
}

// withoutMargins drops a spreadsheet's empty columns beside the grid, if it is
// clear on which side they are.
func withoutMargins(rows []row, size int) []row {
	width := 0
	for _, r := range rows {
		if r.blanks == emptyFields {
			width = max(width, len(r.cells))
		}
	}
	left, right := width, width
	for _, r := range rows {
		for i, t := range r.cells {
			if len(r.cells) == width && t.digits != 0 {
				left, right = min(left, i), min(right, width-1-i)
			}
		}
	}
	extra := width - size
	if extra <= 0 || left+right < extra || left+right > extra && left > 0 && right > 0 {
		return rows
	}
	rows = slices.Clone(rows)
	for i, r := range rows {
		if len(r.cells) == width {
			rows[i].cells = r.cells[min(left, extra):][:size]
		}
	}
	return rows
}

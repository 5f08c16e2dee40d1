package format

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

// takeGrid emits the rows of one grid, unless they are only a few numbers.
func (p *parser) takeGrid(rows []row) {
	size := p.shape.Size()
	lone := !slices.ContainsFunc(rows, func(r row) bool { return !r.doubtful && (r.dotted || r.look == "") })
	if countSure(rows) == 0 || countSure(rows) == 1 && lone {
		rows = slices.DeleteFunc(slices.Clone(rows), row.isBlank)
		if len(rows) <= size/2 {
			if len(rows) > 0 && rows[0].stray == 0 {
				p.stray = rows[0]
			}
			return
		}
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
	r.Description = heading.title()
	r.Line = rows[0].line
	p.takeGridRecord(r, err, rows)
}

// takeGridRecord decides whether a grid is a puzzle, or says more about the one before it.
func (p *parser) takeGridRecord(r Record, err error, rows []row) {
	heading, cells := rows[0].heading, cellsOfRows(rows)
	isWhole := r.Game.Puzzle().Shape() != nil
	switch {
	case p.held.inSections && heading.hasSection("Solution") && completes(r.Game.Puzzle(), p.held.puzzle()):
	case p.held.inSections && heading.hasSection("State") && isWhole:
		entries := make([]engine.Entry, p.shape.Area())
		for c := range p.shape.Cells() {
			entries[c] = r.Game.Entry(c)
		}
		p.resumeHeld(entries)
	case heading.hasSection("Puzzle") && err == nil:
		p.release()
		p.hold(r.Line, r, nil)
		p.held.inSections = true
	case isWhole && len(heading) == 0 && p.held.goesOnIn(cells):
		p.resumeHeld(p.held.entriesWith(cells))
	case hasGroups(cells) && err == nil:
		p.emit(r.Line, withCandidatesAsClues(r), nil)
	default:
		p.hold(r.Line, r, err)
	}
}

func cellsOfRows(rows []row) (cells []token) {
	for _, r := range rows {
		cells = append(cells, r.cells...)
	}
	return cells
}

func hasGroups(cells []token) bool {
	return slices.ContainsFunc(cells, func(t token) bool { return t.group })
}

func recordOfRows(rows []row, shape *engine.Shape) (Record, error) {
	size := shape.Size()
	rows = withoutMargins(rows, size)
	cells := cellsOfRows(rows)
	var blanks blankKind
	for _, r := range rows {
		blanks |= r.blanks
	}
	candidates := hasGroups(cells)
	for _, r := range rows {
		switch {
		case r.stray != 0 && r.line == rows[0].line:
			return Record{}, phrase.New("%q is neither a digit nor a blank", r.stray)
		case r.stray != 0:
			return Record{}, phrase.New("line %d has %q, which is neither a digit nor a blank", r.line, r.stray)
		case len(r.cells) != size && isSquare(rows):
			return Record{}, otherSizeError(len(rows), shape)
		case len(r.cells) != size && len(rows) > 1:
			return Record{}, phrase.New("%w; line %d has %d", wrongCount(len(cells), shape), r.line, len(r.cells))
		case candidates && r.words != size && len(rows) > 1:
			found := len(cells) - size + r.words
			return Record{}, phrase.New("%w; line %d has %d", wrongCount(found, shape), r.line, r.words)
		}
	}
	switch {
	case len(cells) != shape.Area():
		return Record{}, wrongCount(len(cells), shape)
	case blanks&^usual != 0 && blanks&(blanks-1) != 0:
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

// isSquare reports whether some rows would make a grid of one of the usual sizes.
func isSquare(rows []row) bool {
	isRagged := func(r row) bool { return len(r.cells) != len(rows) }
	return slices.Contains(engine.Sizes(), len(rows)) && !slices.ContainsFunc(rows, isRagged)
}

package layout

import (
	"context"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

var errSpaces = phrase.New("with its spaces as empty cells this is no puzzle with one solution; write dots for empty cells")

// SpacedLine finds a line with a space for each blank. Since spaces are easily lost, it must have one solution.
func SpacedLine(ctx context.Context, text string, shape *engine.Shape) Found {
	const widestIndent = 4
	area, cells := shape.Area(), strings.TrimRight(strings.Trim(text, `"'`), " ")
	isSpaced := notation.ConsistsOf(cells, notation.DigitChars[:9]+" ") && strings.Contains(cells, "  ")
	if len(cells) <= area-2*shape.Size() || len(cells) > 2*area+widestIndent || shape.Size() > 9 || !isSpaced {
		return Found{}
	}
	p := pageOf([]string{cells})
	var readings []Found
	for _, pitch := range []int{1, 2} {
		for indent := range widestIndent + 1 {
			grid := make(engine.Grid, area)
			if !all(p.digits, func(d placedDigit) bool {
				at := d.column - indent
				return at >= 0 && at%pitch == 0 && at/pitch < area
			}) {
				continue
			}
			for _, d := range p.digits {
				grid[(d.column-indent)/pitch] = d.Digit
			}
			readings = append(readings, Found{1, resultsOf(shape, grid)})
		}
	}
	// A few numbers, or a row of candidates, may avoid a clash by chance.
	found := onlyProper(ctx, readings)
	if found.Lines > 0 && found.Puzzles[0].Err != nil && len(p.digits) < area/4 {
		return Found{}
	}
	return found
}

// SpacedRows finds rows with a space for each blank, whose cells stand in fixed columns.
func SpacedRows(ctx context.Context, lines Lines, shape *engine.Shape) Found {
	size := shape.Size()
	for _, text := range lines {
		// A table with a bar around each cell needs no guess.
		if size > 9 || strings.ContainsAny(text, "._") || strings.Count(text, "|") == size+1 {
			return Found{}
		}
		break
	}
	texts := drawnLines(lines, size)
	lacksWords := func(text string) bool {
		return strings.ContainsFunc(text, isDigit) && len(strings.FieldsFunc(text, notation.IsFrame)) != size
	}
	if len(texts) < size-1 || !slices.ContainsFunc(texts, lacksWords) { // a word for each cell leaves no blanks
		return Found{}
	}
	p := pageOf(texts).withoutRowNumbers(size)
	columns := columnsOf(p.digits)
	if len(columns) < size*2/3 || len(columns) > size && len(columns)%size != 0 || len(p.digits) == size*len(columns) {
		return Found{}
	}
	height := engine.BoxHeight(size)
	var readings []Found
	for rows := range axes(size, height, 0, 1) {
		digits := p.above(rows.last())
		if !all(digits, func(d placedDigit) bool { return slices.Contains(rows, d.line) }) || len(digits) == 0 {
			continue
		}
		for _, columns := range columnChoices(columnsOf(digits), size, size/height) {
			if grids := p.gridsAt(rows, columns); grids != nil {
				readings = append(readings, Found{digits[len(digits)-1].line + 1, resultsOf(shape, grids...)})
			}
		}
	}
	return onlyProper(ctx, readings)
}

// columnChoices returns the ways to complete the columns that have digits with empty ones.
func columnChoices(used []int, size, box int) (choices []axis) {
	if len(used)%size == 0 {
		return []axis{used}
	}
	if len(used) > size {
		return nil
	}
	for columns := range axes(size, box, used[0], 1) {
		if columns[0] >= 0 && !slices.ContainsFunc(used, func(at int) bool { return !slices.Contains(columns, at) }) {
			choices = append(choices, slices.Clone(columns))
		}
	}
	return choices
}

// gridsAt returns nil unless each of those places has a digit or a space, and half the rows have both.
// Full rows below a number or a date would otherwise pass for a puzzle.
func (p page) gridsAt(rows, columns axis) []engine.Grid {
	cells, mixed := make([][]engine.Digit, len(rows)), 0
	for i, line := range rows {
		for _, column := range columns {
			char := p.at(line, column)
			if char != ' ' && !isDigit(char) {
				return nil
			}
			cells[i] = append(cells[i], notation.DigitOf(char, 9))
		}
		if slices.Min(cells[i]) == engine.Empty && slices.Max(cells[i]) != engine.Empty {
			mixed++
		}
	}
	if mixed < len(rows)/2 {
		return nil
	}
	return notation.GridsSideBySide[engine.Grid](cells, len(rows))
}

// onlyProper returns the one reading in which each puzzle has one solution. If there is none or there are several,
// it refuses a reading that has enough givens and no clash, since that is surely meant as a puzzle.
func onlyProper(ctx context.Context, readings []Found) Found {
	var proper, likely Found
	for _, r := range readings {
		first := r.Puzzles[0]
		clashes := slices.ContainsFunc(r.Puzzles, func(p format.Result) bool { return p.Err != nil })
		if clashes || first.Game.Puzzle().GivensCount() < notation.FewestGivens(first.Game.Puzzle().Shape().Size()) {
			continue
		}
		likely.Lines = max(likely.Lines, r.Lines)
		switch {
		case slices.ContainsFunc(r.Puzzles, func(p format.Result) bool { return !isProper(ctx, p) }):
		case proper.Lines == 0:
			proper = r
		case !slices.Equal(proper.Puzzles[0].Game.Numbers(), first.Game.Numbers()):
			return Found{likely.Lines, []format.Result{{Err: errSpaces}}}
		}
	}
	if proper.Lines == 0 && likely.Lines > 0 {
		return Found{likely.Lines, []format.Result{{Err: errSpaces}}}
	}
	return proper
}

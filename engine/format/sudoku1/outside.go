package sudoku1

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// A side is a side of the grid, numbered as Sudoku1 does.
type side int64

const (
	top side = iota
	right
	bottom
	left
)

// line returns a row or a column as a side sees it.
func (s side) line(plain *engine.Shape, place int) []engine.Cell {
	houses := plain.NamedHouses()
	if s == top || s == bottom {
		houses = houses[plain.Size():]
	}
	cells := slices.Clone(houses[place].Cells)
	if s == right || s == bottom {
		slices.Reverse(cells)
	}
	return cells
}

// placeOf returns where on a side a clue with some cells stands, or -1.
func (s side) placeOf(plain *engine.Shape, cells []engine.Cell) int {
	for place := range plain.Size() {
		if slices.Equal(s.line(plain, place)[:2], cells[:2]) {
			return place
		}
	}
	return -1
}

// A clueCells cuts a line down to the cells that a clue is about.
type clueCells func(plain *engine.Shape, line []engine.Cell) []engine.Cell

func wholeLine(_ *engine.Shape, line []engine.Cell) []engine.Cell { return line }

func firstBox(plain *engine.Shape, line []engine.Cell) []engine.Cell {
	return line[:slices.IndexFunc(line, func(c engine.Cell) bool { return plain.Region(c) != plain.Region(line[0]) })]
}

// outsideClue has the side, the place there, and the value. A clue with several digits has a line for each.
func outsideClue(cut clueCells, of clueValue) layout {
	read := func(sec *Section, r engine.Rule, numbers []int64) (engine.Rule, error) {
		if err := needs(3, numbers); err != nil {
			return r, err
		}
		if err := cmp.Or(within(numbers[0], int(top), int(left)), within(numbers[1], 0, sec.plain.Size()-1)); err != nil {
			return r, err
		}
		r.Cells = cut(sec.plain, side(numbers[0]).line(sec.plain, int(numbers[1])))
		if r.Kind == rules.FrameDigits {
			r.Values = numbers[2:]
			return r, nil
		}
		return sec.valued(r, numbers[2], of)
	}
	write := func(plain *engine.Shape, r engine.Rule) (lines [][]int64) {
		if r.Kind != rules.FrameDigits {
			r.Values = []int64{r.Value}
		}
		for s := top; s <= left; s++ {
			for _, value := range r.Values {
				if place := s.placeOf(plain, r.Cells); place >= 0 {
					lines = append(lines, []int64{int64(s), int64(place), value})
				}
			}
		}
		return lines
	}
	return layout{read, write}
}

// distance has the row or the column, the steps, and two digits.
func distance(from side) layout {
	read := func(sec *Section, r engine.Rule, numbers []int64) (engine.Rule, error) {
		if err := needs(4, numbers); err != nil {
			return r, err
		}
		if err := within(numbers[0], 0, sec.plain.Size()-1); err != nil {
			return r, err
		}
		r.Cells, r.Values = from.line(sec.plain, int(numbers[0])), numbers[2:]
		return sec.valued(r, numbers[1], func(line []engine.Digit) int64 {
			steps := slices.Index(line, engine.Digit(r.Values[0])) - slices.Index(line, engine.Digit(r.Values[1]))
			return int64(max(steps, -steps))
		})
	}
	write := func(plain *engine.Shape, r engine.Rule) [][]int64 {
		if place := from.placeOf(plain, r.Cells); place >= 0 {
			return [][]int64{append([]int64{int64(place), r.Value}, r.Values...)}
		}
		return nil
	}
	return layout{read, write}
}

// littleKiller has the sum, and the two ends of a diagonal.
var littleKiller = layout{readLittleKiller, func(_ *engine.Shape, r engine.Rule) [][]int64 {
	return [][]int64{{r.Value, int64(r.Cells[0]), int64(r.Cells[len(r.Cells)-1])}}
}}

func readLittleKiller(sec *Section, r engine.Rule, numbers []int64) (engine.Rule, error) {
	if err := needs(3, numbers); err != nil {
		return r, err
	}
	ends, err := sec.cells(numbers[1:])
	if err != nil {
		return r, err
	}
	fromRow, fromColumn := sec.plain.Locate(ends[0])
	toRow, toColumn := sec.plain.Locate(ends[1])
	rows, columns := cmp.Compare(toRow, fromRow), cmp.Compare(toColumn, fromColumn)
	steps := (toRow - fromRow) * rows
	if steps != (toColumn-fromColumn)*columns {
		return r, phrase.New("cells %d and %d are not on one diagonal", ends[0], ends[1])
	}
	for i := range steps + 1 {
		r.Cells = append(r.Cells, sec.plain.At(fromRow+i*rows, fromColumn+i*columns))
	}
	r, err = sec.valued(r, numbers[0], sumOf)
	if steps == 0 { // across a corner
		r = engine.Rule{Kind: rules.OneOf, Cells: r.Cells, Values: []int64{r.Value}}
	}
	return r, err
}

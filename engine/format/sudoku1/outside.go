package sudoku1

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// A side is one of the grid, as Sudoku1 counts them.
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

// A reach cuts a line down to the cells that a clue is about.
type reach func(plain *engine.Shape, line []engine.Cell) []engine.Cell

func wholeLine(_ *engine.Shape, line []engine.Cell) []engine.Cell { return line }

func firstBox(plain *engine.Shape, line []engine.Cell) []engine.Cell {
	return line[:slices.IndexFunc(line, func(c engine.Cell) bool { return plain.Region(c) != plain.Region(line[0]) })]
}

// beside has the side, the place there, and the value. A clue with several digits has a line for each.
func beside(cut reach, of measure) layout {
	read := func(b *Book, r engine.Rule, numbers []int64) (engine.Rule, error) {
		if err := needs(3, numbers); err != nil {
			return r, err
		}
		if err := cmp.Or(within(numbers[0], int(top), int(left)), within(numbers[1], 0, b.plain.Size()-1)); err != nil {
			return r, err
		}
		r.Cells = cut(b.plain, side(numbers[0]).line(b.plain, int(numbers[1])))
		if r.Kind == rules.FrameDigits {
			r.Values = numbers[2:]
			return r, nil
		}
		return b.valued(r, numbers[2], of)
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
	read := func(b *Book, r engine.Rule, numbers []int64) (engine.Rule, error) {
		if err := needs(4, numbers); err != nil {
			return r, err
		}
		if err := within(numbers[0], 0, b.plain.Size()-1); err != nil {
			return r, err
		}
		r.Cells, r.Values = from.line(b.plain, int(numbers[0])), numbers[2:]
		return b.valued(r, numbers[1], func(line []engine.Digit) int64 {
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

func readLittleKiller(b *Book, r engine.Rule, numbers []int64) (engine.Rule, error) {
	if err := needs(3, numbers); err != nil {
		return r, err
	}
	ends, err := b.cells(numbers[1:])
	if err != nil {
		return r, err
	}
	fromRow, fromColumn := b.plain.Locate(ends[0])
	toRow, toColumn := b.plain.Locate(ends[1])
	rows, columns := cmp.Compare(toRow, fromRow), cmp.Compare(toColumn, fromColumn)
	steps := (toRow - fromRow) * rows
	if steps != (toColumn-fromColumn)*columns {
		return r, phrase.New("cells %d and %d are not on one diagonal", ends[0], ends[1])
	}
	for i := range steps + 1 {
		r.Cells = append(r.Cells, b.plain.At(fromRow+i*rows, fromColumn+i*columns))
	}
	r, err = b.valued(r, numbers[0], sumOf)
	if steps == 0 { // across a corner
		r = engine.Rule{Kind: rules.OneOf, Cells: r.Cells, Values: []int64{r.Value}}
	}
	return r, err
}

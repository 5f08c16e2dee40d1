package widget

import (
	"math"
	"slices"

	"tvsudoku/engine"
)

// Neighbour returns the nearest cell in a direction, in the same line if that has one.
// So the cursor leaps over gaps, and reaches every grid.
func Neighbour(shape *engine.Shape, from engine.Cell, rows, columns int, wrap bool) engine.Cell {
	const sidewaysCost = 1000 // more than any line is long
	fromRow, fromColumn := shape.Locate(from)
	ahead, cheapest, lineStart, farthest := from, math.MaxInt, from, 0
	for c := range shape.Cells() {
		row, column := shape.Locate(c)
		down, right := row-fromRow, column-fromColumn
		along, across := down*rows+right*columns, down*columns+right*rows
		if cost := along + sidewaysCost*max(across, -across); along > 0 && cost < cheapest {
			ahead, cheapest = c, cost
		}
		if across == 0 && along < farthest {
			lineStart, farthest = c, along
		}
	}
	if ahead == from && wrap {
		return lineStart
	}
	return ahead
}

// OpenNeighbour returns the next cell in a direction that is no given, wrapping in the same line.
// Where that would leave a cell out of reach, each line runs on into the next.
func OpenNeighbour(puzzle engine.Puzzle, from engine.Cell, rows, columns int) engine.Cell {
	shape := puzzle.Shape()
	open := slices.DeleteFunc(slices.Collect(shape.Cells()), func(c engine.Cell) bool {
		return puzzle.IsGiven(c) && c != from
	})
	// place has the line first, and then how far along it a cell lies.
	place := func(c engine.Cell) []int {
		row, column := shape.Locate(c)
		return []int{row*columns + column*rows, row*rows + column*columns}
	}
	inLine := slices.DeleteFunc(slices.Clone(open), func(c engine.Cell) bool { return place(c)[0] != place(from)[0] })
	if len(inLine) > 1 && linesJoin(shape, open) {
		open = inLine
	}
	slices.SortFunc(open, func(a, b engine.Cell) int { return slices.Compare(place(a), place(b)) })
	return open[(slices.Index(open, from)+1)%len(open)]
}

// linesJoin reports whether moves along rows and columns connect all of the cells.
func linesJoin(shape *engine.Shape, cells []engine.Cell) bool {
	row, _ := shape.Locate(cells[0])
	rows, columns := map[int]bool{row: true}, map[int]bool{}
	left := slices.Clone(cells)
	for before := 0; len(left) != before; {
		before = len(left)
		var unreached []engine.Cell
		for _, c := range left {
			row, column := shape.Locate(c)
			if rows[row] || columns[column] {
				rows[row], columns[column] = true, true
			} else {
				unreached = append(unreached, c)
			}
		}
		left = unreached
	}
	return len(left) == 0
}

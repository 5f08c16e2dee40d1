package authored

import (
	"cmp"
	"maps"
	"slices"

	"tvsudoku/engine"
)

var sides = []engine.Place{{Row: -1}, {Column: -1}, {Column: 1}, {Row: 1}}

// Beside returns the place that lies a step from another.
func Beside(p, step engine.Place) engine.Place {
	return engine.Place{Row: p.Row + step.Row, Column: p.Column + step.Column}
}

// Inwards returns the step into a grid from a place that touches it.
func Inwards(at engine.Place, rows, columns int) engine.Place {
	step := func(n, count int) int {
		switch n {
		case -1:
			return 1
		case count:
			return -1
		}
		return 0
	}
	return engine.Place{Row: step(at.Row, rows), Column: step(at.Column, columns)}
}

func setOf(places []engine.Place) map[engine.Place]bool {
	set := make(map[engine.Place]bool, len(places))
	for _, p := range places {
		set[p] = true
	}
	return set
}

// ComparePlaces orders places row by row.
func ComparePlaces(a, b engine.Place) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }

// inOrder returns the places of a map, row by row.
func inOrder[T any](set map[engine.Place]T) []engine.Place {
	return slices.SortedFunc(maps.Keys(set), ComparePlaces)
}

// A rectangle is some rows and columns of a setter's grid.
type rectangle struct {
	corner        engine.Place
	rows, columns int
}

// around returns the smallest rectangle that holds some places.
func around(places []engine.Place) rectangle {
	if len(places) == 0 {
		return rectangle{}
	}
	first, last := places[0], places[0]
	for _, p := range places {
		first = engine.Place{Row: min(first.Row, p.Row), Column: min(first.Column, p.Column)}
		last = engine.Place{Row: max(last.Row, p.Row), Column: max(last.Column, p.Column)}
	}
	return rectangle{first, last.Row - first.Row + 1, last.Column - first.Column + 1}
}

func (r rectangle) holds(p engine.Place) bool {
	row, column := p.Row-r.corner.Row, p.Column-r.corner.Column
	return min(row, column) >= 0 && row < r.rows && column < r.columns
}

func (r rectangle) places() []engine.Place { return slices.Concat(r.eachRow()...) }

func (r rectangle) eachRow() [][]engine.Place {
	return r.lines(r.rows, r.columns, func(row, column int) engine.Place { return engine.Place{Row: row, Column: column} })
}

func (r rectangle) eachColumn() [][]engine.Place {
	return r.lines(r.columns, r.rows, func(column, row int) engine.Place { return engine.Place{Row: row, Column: column} })
}

func (r rectangle) lines(count, length int, offset func(line, along int) engine.Place) [][]engine.Place {
	lines := make([][]engine.Place, count)
	for line := range lines {
		for along := range length {
			lines[line] = append(lines[line], Beside(r.corner, offset(line, along)))
		}
	}
	return lines
}

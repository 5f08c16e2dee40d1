package ui

import (
	"fmt"

	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// direction returns where an arrow points, or zeros for another key.
func direction(key remote.Key) (rows, columns int) {
	switch key {
	case remote.Up:
		return -1, 0
	case remote.Down:
		return 1, 0
	case remote.Left:
		return 0, -1
	case remote.Right:
		return 0, 1
	}
	return 0, 0
}

func clamp(n, highest int) int { return max(0, min(n, highest)) }

// stepWithin moves among the positions from 0 to count-1.
func stepWithin(at, by, count int, wrap bool) int {
	if wrap {
		return (at + by + count) % count
	}
	return clamp(at+by, count-1)
}

// A rowFocus is the chosen row of a menu.
type rowFocus int

// move follows VDR: Up and Down do not wrap, and Left and Right page. It reports
// whether the key was one for moving.
func (f *rowFocus) move(key remote.Key, count int) bool {
	rows, pages := direction(key)
	switch key {
	case remote.PageUp:
		pages = -1
	case remote.PageDown:
		pages = 1
	}
	*f = rowFocus(clamp(int(*f)+rows+pages*view.PageRows, count-1))
	return rows != 0 || pages != 0
}

// show puts the focused page of count rows in the panel.
func (f rowFocus) show(panel *view.Panel, count int, row func(i int) view.Row) {
	page := int(f) / view.PageRows
	for i := page * view.PageRows; i < min(count, (page+1)*view.PageRows); i++ {
		r := row(i)
		r.Focus = i == int(f)
		panel.Rows = append(panel.Rows, r)
	}
	if count > view.PageRows {
		panel.Corner = fmt.Sprintf("%d/%d", page+1, (count-1)/view.PageRows+1)
	}
}

// A gridFocus is the chosen one of buttons that stand in rows of any length.
type gridFocus struct {
	row int
	// across is how far along the row, from 0 to 1. It outlasts a shorter row,
	// so that Down and Up lead back to the same button.
	across float64
}

func focusAt[B any](grid [][]B, row, column int) gridFocus {
	return gridFocus{row, (float64(column) + 0.5) / float64(len(grid[row]))}
}

func columnOf[B any](grid [][]B, f gridFocus) int { return int(f.across * float64(len(grid[f.row]))) }

// moved returns the focus after an arrow. A press wraps at the edges, and a
// repeat stops there.
func moved[B any](grid [][]B, f gridFocus, p remote.Press) gridFocus {
	rows, columns := direction(p.Key)
	if columns != 0 {
		return focusAt(grid, f.row, stepWithin(columnOf(grid, f), columns, len(grid[f.row]), !p.Repeat))
	}
	return gridFocus{stepWithin(f.row, rows, len(grid), !p.Repeat), f.across}
}

// A button is a view's button and what it does.
type button struct {
	view.Button
	run func(*Machine)
}

func (f gridFocus) button(grid [][]button) button { return grid[f.row][columnOf(grid, f)] }

func (f gridFocus) show(grid [][]button) [][]view.Button {
	shown := make([][]view.Button, len(grid))
	for row := range grid {
		for column, b := range grid[row] {
			b.Focus = row == f.row && column == columnOf(grid, f)
			shown[row] = append(shown[row], b.Button)
		}
	}
	return shown
}

package widget

import (
	"fmt"

	"tvsudoku/internal/step"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

// Direction returns where an arrow points, or zeros for another key.
func Direction(key remote.Key) (rows, columns int) {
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

// IsArrow reports whether a key is Up, Down, Left or Right.
func IsArrow(key remote.Key) bool { return key >= remote.Up && key <= remote.Right }

// Moves reports whether a key is one that moves a RowFocus.
func Moves(key remote.Key) bool {
	return IsArrow(key) || key == remote.PageUp || key == remote.PageDown
}

// A RowFocus is the chosen row of a menu.
type RowFocus int

// Move follows VDR: Up and Down do not wrap, and Left and Right page.
func (f *RowFocus) Move(key remote.Key, count int) {
	rows, pages := Direction(key)
	switch key {
	case remote.PageUp:
		pages = -1
	case remote.PageDown:
		pages = 1
	}
	*f = RowFocus(step.Clamp(int(*f)+rows+pages*view.PageRows, count-1))
}

// Show puts the focused page of count rows in the panel.
func (f RowFocus) Show(panel *view.Panel, count int, row func(i int) view.Row) {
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

// A gridFocus is the focused button in rows that may differ in length.
type gridFocus struct {
	row int
	// across is how far along the row, from 0 to 1. It outlasts a shorter row,
	// so that Down and Up lead back to the same place.
	across float64
}

func focusAt[T any](grid [][]T, row, column int) gridFocus {
	return gridFocus{row, (float64(column) + 0.5) / float64(len(grid[row]))}
}

func columnOf[T any](grid [][]T, f gridFocus) int { return int(f.across * float64(len(grid[f.row]))) }

func focused[T any](grid [][]T, f gridFocus) T { return grid[f.row][columnOf(grid, f)] }

// moved returns the focus after a key. A press wraps at the edges, and a repeat stops there.
func moved[T any](grid [][]T, f gridFocus, p remote.Press) gridFocus {
	rows, columns := Direction(p.Key)
	if columns != 0 {
		return focusAt(grid, f.row, step.Within(columnOf(grid, f), columns, len(grid[f.row]), !p.Repeat))
	}
	return gridFocus{step.Within(f.row, rows, len(grid), !p.Repeat), f.across}
}

// A button is a view's button and what it does.
type button struct {
	view.Button
	run  func()
	help locale.Message
}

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

package term

import (
	"image"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/osd/view"
	"tvsudoku/osd/view/layout"
)

// drawPen draws the player's lines and crosses on the lines between the cells.
func (d decorator) drawPen(b view.Board) {
	halvesOf := func(from, to engine.Point) image.Point {
		return layout.PointOf(from).Add(layout.PointOf(to)).Div(layout.Cell)
	}
	for c, look := range b.Cells {
		for from, to := range look.Lines.Ends(b.Shape.Place(engine.Cell(c))) {
			way := layout.PointOf(to).Sub(layout.PointOf(from))
			line := map[string]string{"=": "━", `"`: "┃", "/": "╱", `\`: "╲"}[slant(way)]
			if way.Y == 0 && from.Y%engine.CellLength == 0 {
				line = strings.Repeat(line, 3)
			}
			d.putAt(halvesOf(from, to), line, entered)
		}
		for from, to := range look.Crosses.Ends(b.Shape.Place(engine.Cell(c))) {
			d.putAt(halvesOf(from, to), "×", entered)
		}
	}
}

// drawTip marks the pen's corner, or the left of its cell.
func (d decorator) drawTip(pen view.Pen) {
	tip, halves := "○", layout.PointOf(pen.At).Div(halfCell)
	if pen.Down {
		tip = "●"
	}
	if isMiddle(halves) {
		at := halves.Add(d.Origin().Mul(2))
		d.put(at.X/2*cellColumns(d.Shape)+1, at.Y, tip, cursor)
		return
	}
	d.putAt(halves, tip, cursor)
}

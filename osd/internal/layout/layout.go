// Package layout says where a board's cells, borders and clues lie, in cells, so that
// every display shows the same board and only chooses how large a cell is.
package layout

import (
	"image"
	"slices"

	"tvsudoku/engine"
)

// A Board is a shape with a gutter, one cell wide, on each side that has outside clues.
// Its spots count in cells from the top left corner of all that.
type Board struct {
	Shape       *engine.Shape
	Decorations []engine.Decoration
	Size        image.Point
	origin      image.Point // the spot of row 1, column 1
}

// Of lays a shape out.
func Of(shape *engine.Shape) Board {
	rows, columns := shape.Extent()
	all, decorations := image.Rect(0, 0, columns, rows), shape.Decorations()
	for _, d := range decorations {
		if d.Anchor.Row%2 != 0 && d.Anchor.Column%2 != 0 { // it takes a whole spot
			spot := image.Pt(d.Anchor.Column-1, d.Anchor.Row-1).Div(2)
			all = all.Union(image.Rect(0, 0, 1, 1).Add(spot))
		}
	}
	return Board{shape, decorations, all.Size(), all.Min.Mul(-1)}
}

// Spot returns where a cell lies.
func (b Board) Spot(c engine.Cell) image.Point {
	row, column := b.Shape.Locate(c)
	return b.origin.Add(image.Pt(column, row))
}

// CellAt returns the cell in a spot. Gutters and the gaps between grids have none.
func (b Board) CellAt(spot image.Point) (c engine.Cell, ok bool) {
	c = b.Shape.At(spot.Y-b.origin.Y, spot.X-b.origin.X)
	return c, c >= 0
}

// CellOf returns the cell in whose middle an anchor lies, if any.
func (b Board) CellOf(a engine.Anchor) (c engine.Cell, ok bool) {
	c, ok = b.CellAt(b.Halves(a).Div(2))
	return c, ok && a.Row%2 != 0 && a.Column%2 != 0
}

// Halves returns where an anchor lies, in half cells.
func (b Board) Halves(a engine.Anchor) image.Point {
	return b.origin.Mul(2).Add(image.Pt(a.Column, a.Row))
}

// Grids returns the spots that each grid covers.
func (b Board) Grids() (all []image.Rectangle) {
	grid := image.Rect(0, 0, b.Shape.Size(), b.Shape.Size()).Add(b.origin)
	for _, corner := range b.Shape.Grids() {
		all = append(all, grid.Add(image.Pt(corner.Column, corner.Row)))
	}
	return all
}

// Border reports whether a region's border runs between two spots.
func (b Board) Border(one, other image.Point) bool { return b.regionAt(one) != b.regionAt(other) }

func (b Board) regionAt(spot image.Point) int {
	if c, ok := b.CellAt(spot); ok {
		return b.Shape.Region(c)
	}
	return -1
}

// Has reports whether a decoration has the form.
func (b Board) Has(form engine.Form) bool {
	return slices.ContainsFunc(b.Decorations, func(d engine.Decoration) bool { return d.Form == form })
}

// The steps to the spots that share an edge with one.
var (
	Left  = image.Pt(-1, 0)
	Up    = image.Pt(0, -1)
	Right = image.Pt(1, 0)
	Down  = image.Pt(0, 1)
	Sides = [...]image.Point{Left, Up, Right, Down}
)

// Covers reports whether one of some cells lies in a spot.
func (b Board) Covers(cells []engine.Cell, spot image.Point) bool {
	c, ok := b.CellAt(spot)
	return ok && slices.Contains(cells, c)
}

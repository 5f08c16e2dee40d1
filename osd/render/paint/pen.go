package paint

import (
	"image"
	"image/color"

	"tvsudoku/engine"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// These are fractions of a cell.
const (
	penLine                = 0.1
	crossSize              = 0.24
	tipOnCorner, tipInCell = 0.46, 0.7
)

func (p *plan) pixelAt(at engine.Point) image.Point {
	pixel := p.pixelOf(pointOf(at))
	return image.Pt(int(pixel.X), int(pixel.Y))
}

func (p *plan) penInk() color.NRGBA { return p.either(setup.LinkPaint, setup.CellTextPaint) }

// penStrokes draws the player's lines and crosses. Their edge sets them off from an author's lines.
// It returns the cells through whose middle a line runs.
func (s *scene) penStrokes(p *plan, b view.Board) (crossed map[engine.Cell]bool) {
	var strokes []stroke
	crossed = map[engine.Cell]bool{}
	shown := p.sheetBounds()
	add := func(from, to image.Point, width int) {
		if from.In(shown) && to.In(shown) {
			strokes = append(strokes, stroke{from: from, to: to, width: width, colour: p.penInk()})
		}
	}
	for c, look := range b.Cells {
		place := b.Shape.Place(engine.Cell(c))
		for from, to := range look.Lines.Ends(place) {
			add(p.pixelAt(from), p.pixelAt(to), max(p.part(penLine).Y, p.thick.Y))
			for _, end := range b.Shape.CellsAt([]engine.Point{from, to}) {
				crossed[end] = crossed[end] || from.X%engine.CellLength != 0
			}
		}
		for from, to := range look.Crosses.Ends(place) {
			middle, arm := p.pixelAt(from).Add(p.pixelAt(to)).Div(2), p.part(crossSize/2)
			for _, way := range []image.Point{arm, times(arm, image.Pt(1, -1))} {
				add(middle.Sub(way), middle.Add(way), p.part(penLine/2).Y)
			}
		}
	}
	for _, edge := range strokes {
		edge.width, edge.colour = edge.width+2*p.thin.Y, p.colour(setup.CellPaint)
		s.Add(edge)
	}
	for _, line := range strokes {
		s.Add(line)
	}
	return crossed
}

// penTip is a ring while the pen is up, and has a filled middle while it is down.
func (s *scene) penTip(p *plan, pen view.Pen) {
	size := tipInCell
	if pen.At.X%engine.CellLength == 0 {
		size = tipOnCorner
	}
	around := func(side float64) image.Rectangle { return p.around(p.pixelAt(pen.At), side) }
	outer := around(size)
	s.Add(thickRing.in(inset(outer, p.thin.Mul(-1)), p.colour(setup.TextPaint)))
	s.Add(thickRing.in(outer, p.colour(setup.FocusPaint)))
	if pen.Down {
		s.Add(disc.in(around(size*0.7), p.penInk()))
	}
}

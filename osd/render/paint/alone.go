package paint

import (
	"image"

	"tvsudoku/osd/view"
	"tvsudoku/osd/view/layout"
	"tvsudoku/setup"
)

// A BoardPicture is a board without a screen around it.
type BoardPicture struct {
	Image  *image.NRGBA
	Cells  []PaintedCell
	Legend string // or empty
}

// A PaintedCell tells where a cell lies in a picture.
type PaintedCell struct {
	Area     image.Rectangle
	Labelled bool // notes have to leave its top free
}

// Alone paints only a board, with its longer side of that many square pixels.
func Alone(b view.Board, style view.Style, side int) BoardPicture {
	style.LargeText = false // a phone has its own zoom
	spots := layout.Of(b.Shape).Size
	size := spots.Mul(side).Div(max(spots.X, spots.Y))
	scale := float64(side) / safeHeight
	p := New(size)
	p.plans = map[planKey]*plan{}
	s := &scene{Painter: p, theme: themeOf(style), style: style, scaleX: scale, scaleY: scale, alpha: 0xff, zoom: 1}
	s.Rect(p.Picture().Rect, s.colour(setup.BackdropPaint))
	room := s.areaOf(p.Picture().Rect).inset(gap, gap)
	s.board(room, b)
	p.raster.Draw(s.List)
	picture := BoardPicture{Image: p.Picture(), Legend: s.legend}
	for _, at := range s.planOf(room, b).cellLayouts {
		picture.Cells = append(picture.Cells, PaintedCell{at.whole, at.labelled()})
	}
	return picture
}

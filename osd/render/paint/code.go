package paint

import (
	"image"

	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
)

// quietZone is the light border that the QR standard asks for, in squares.
const quietZone = 4

// smallestSquare is the fewest pixels that a camera tells apart on a TV, which scales the picture.
const smallestSquare = 2

// A code is a QR code. It is black on white in every theme, with a whole number of pixels to a square.
type code struct {
	view.Code
	corner, square image.Point
}

// codeBeside draws a QR code where boardBeside would draw the board, and returns its bounds.
func (s *scene) codeBeside(a *area, panel float64, c view.Code) image.Rectangle {
	side := min(a.h, a.w-columnGap-panel)
	place := a.cutLeft(side).centred(side, side)
	room := s.rect(place)
	across := c.Side + 2*quietZone
	square := room.Size().Div(across)
	if min(square.X, square.Y) < smallestSquare {
		s.card(&place, view.Card{Text: view.CodeTooLarge.Say(), Warning: true}, side)
		return image.Rectangle{}
	}
	item := code{c, room.Min.Add(room.Size().Sub(square.Mul(across)).Div(2)), square}
	s.Add(item)
	return item.Bounds()
}

func (c code) Bounds() image.Rectangle {
	return image.Rectangle{Max: c.square.Mul(c.Side + 2*quietZone)}.Add(c.corner)
}

func (c code) AddTo(list *drawing.List) {
	list.Rect(c.Bounds(), white)
	first := image.Rectangle{Max: c.square}.Add(c.corner).Add(c.square.Mul(quietZone))
	for y := range c.Side {
		for x := range c.Side {
			if c.Dark(x, y) {
				list.Rect(first.Add(image.Pt(x*c.square.X, y*c.square.Y)), black)
			}
		}
	}
}

package paint

import (
	"image"
	"image/color"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// These are fractions of a cell.
const (
	pictureMargin   = 0.11
	highlightMargin = 0.18
	givenLine       = 0.035
	numberTag       = 0.38
)

// pictureBacking lies behind a picture in a dark cell. Sudoku1's cells are light, so its pictures have dark outlines.
var pictureBacking = rgb(0xe8e4d8)

// A symbol is a picture that stands for a number. Its room is square on the TV, if not in pixels.
type symbol struct {
	source     *image.RGBA
	room       image.Rectangle
	background color.NRGBA
	dim        bool
}

func (s symbol) Bounds() image.Rectangle { return s.room }

func (s symbol) AddTo(list *drawing.List) {
	if s.room.Empty() {
		return
	}
	if color.GrayModel.Convert(withAlpha(s.background, 0xff)).(color.Gray).Y < 0x70 {
		box{s.room, pictureBacking, s.room.Size().Div(8)}.AddTo(list)
	}
	own := s.source.Rect.Size()
	size := times(own, s.room.Size()).Div(max(own.X, own.Y))
	at := s.room.Min.Add(s.room.Size().Sub(size).Div(2))
	list.Add(drawing.Image{Source: s.source, Area: image.Rectangle{at, at.Add(size)}})
	if s.dim {
		cover := square.in(s.room, s.background)
		cover.Faint = true
		list.Add(cover)
	}
}

// pictureIn returns the picture that stands for a number on a board, or nil.
func (s *scene) pictureIn(p *plan, d engine.Digit) *image.RGBA {
	if p.pictures == nil {
		return nil
	}
	return s.pictures.Of(d)
}

// squareIn returns the largest rectangle in the middle of another that has a cell's shape.
func (p *plan) squareIn(r image.Rectangle) image.Rectangle {
	size := image.Pt(min(r.Dx(), r.Dy()*p.pitch.X/p.pitch.Y), min(r.Dy(), r.Dx()*p.pitch.Y/p.pitch.X))
	return inset(r, r.Size().Sub(size).Div(2))
}

// addPicture draws a cell's picture. A given's has a frame in place of bold type, and a highlighted one lies on a disc.
func (c cell) addPicture(list *drawing.List) {
	room := c.room(c.cellLayout)
	if c.Tone == view.Given {
		border(inset(room, c.part(givenLine)), c.part(givenLine), c.ruleInk()).AddTo(list)
	}
	margin, background := c.part(pictureMargin), c.colours.background
	if c.Digit == c.highlight && !c.focused {
		margin, background = c.part(highlightMargin), c.colours.ink
		list.Add(disc.in(c.squareIn(inset(room, c.part(givenLine))), background))
	}
	symbol{c.picture, c.squareIn(inset(room, margin)), background, c.Dim && c.calm}.AddTo(list)
	if c.explained {
		tag := image.Rectangle{room.Max.Sub(c.part(numberTag)), room.Max}
		list.Rect(tag, c.colours.background)
		list.Add(c.faceFor(tag.Size()).in(tag, c.Digit, c.colours.ink))
	}
}

// addSmall adds a note or a possible number. As a picture it is not animated, and leaves a rim of its background.
func (c cell) addSmall(list *drawing.List, d engine.Digit, slot image.Rectangle, face digitFace, ink color.NRGBA) {
	if c.pictures == nil || c.explained {
		list.Add(face.in(slot, d, ink))
		return
	}
	rest := view.Pictures{Set: c.pictures}.Of(d)
	symbol{rest, c.squareIn(inset(slot, slot.Size().Div(9))), c.colours.background, false}.AddTo(list)
}

// pictureButton keeps the number beside its picture, for the remote's keys and for texts that name it.
func (s *scene) pictureButton(a area, b view.Button, number typeface) {
	background := s.colourIf(b.Focus, setup.FocusPaint, setup.SurfacePaint)
	width := s.width(b.Label, number)
	var strip area
	if side := min(a.h, a.w-width-gap/2); side >= min(a.w, a.h-smallEm*lineSpacing) {
		a = a.centred(min(a.w, side+width+gap), side)
		strip = a.cutLeft(width)
		a = a.cutRight(side)
	} else {
		strip = a.cutBottom(smallEm * lineSpacing)
	}
	s.text(strip, b.Label, number, centre)
	side := min(a.w, a.h)
	s.Add(symbol{s.pictures.Of(b.Picture), s.rect(a.centred(side, side)), background, b.Dim && !b.Focus})
}

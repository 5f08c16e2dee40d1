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

// pictureBacking lies behind a picture on a dark ground. Sudoku1's cells are light, so its pictures have dark outlines.
var pictureBacking = rgb(0xe8e4d8)

// A symbol is a picture that stands for a number, in a room that looks square.
type symbol struct {
	source *image.RGBA
	room   image.Rectangle
	ground color.NRGBA
	dim    bool
}

func (s symbol) Bounds() image.Rectangle { return s.room }

func (s symbol) AddTo(list *drawing.List) {
	if s.room.Empty() {
		return
	}
	if color.GrayModel.Convert(withAlpha(s.ground, 0xff)).(color.Gray).Y < 0x70 {
		box{s.room, pictureBacking, s.room.Size().Div(8)}.AddTo(list)
	}
	own := s.source.Rect.Size()
	size := times(own, s.room.Size()).Div(max(own.X, own.Y))
	at := s.room.Min.Add(s.room.Size().Sub(size).Div(2))
	list.Add(drawing.Image{Source: s.source, Area: image.Rectangle{at, at.Add(size)}})
	if s.dim {
		veil := square.in(s.room, s.ground)
		veil.Faint = true
		list.Add(veil)
	}
}

// squareIn returns the largest rectangle in the middle of another that has a cell's shape.
func (p *plan) squareIn(r image.Rectangle) image.Rectangle {
	size := image.Pt(min(r.Dx(), r.Dy()*p.pitch.X/p.pitch.Y), min(r.Dy(), r.Dx()*p.pitch.Y/p.pitch.X))
	return inset(r, r.Size().Sub(size).Div(2))
}

// addPicture frames a given's, which has no weight of type to tell it by. A highlighted one lies on a disc.
func (c cell) addPicture(list *drawing.List) {
	room := c.room(c.place)
	if c.Tone == view.Given {
		frame{inset(room, c.part(givenLine)), c.part(givenLine), c.ruleInk()}.AddTo(list)
	}
	margin, ground := c.part(pictureMargin), c.wash.ground
	if c.Digit == c.highlight && !c.focused {
		margin, ground = c.part(highlightMargin), c.wash.ink
		list.Add(disc.in(c.squareIn(inset(room, c.part(givenLine))), ground))
	}
	symbol{c.picture, c.squareIn(inset(room, margin)), ground, c.Dim && c.calm}.AddTo(list)
	if c.explained {
		tag := image.Rectangle{room.Max.Sub(c.part(numberTag)), room.Max}
		list.Rect(tag, c.wash.ground)
		list.Add(c.faceFor(tag.Size()).in(tag, c.Digit, c.wash.ink))
	}
}

// addSmall adds a note or a possible number. Its picture stands still, and leaves a rim of its plate to be seen.
func (c cell) addSmall(list *drawing.List, d engine.Digit, slot image.Rectangle, face digitFace, ink color.NRGBA) {
	if c.pictures == nil || c.explained {
		list.Add(face.in(slot, d, ink))
		return
	}
	rest := view.Pictures{Set: c.pictures}.Of(d)
	symbol{rest, c.squareIn(inset(slot, slot.Size().Div(9))), c.wash.ground, false}.AddTo(list)
}

// pictureButton keeps the number beside its picture, for the remote's keys and for texts that name it.
func (s *scene) pictureButton(a area, b view.Button, number typeface) {
	ground := s.colour(setup.SurfacePaint)
	if b.Focus {
		ground = s.colour(setup.FocusPaint)
	}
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
	s.Add(symbol{s.pictures.Of(b.Picture), s.rect(a.centred(side, side)), ground, b.Dim && !b.Focus})
}

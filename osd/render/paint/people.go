package paint

import (
	"image"
	"image/color"

	"tvsudoku/fonts"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// linePitch is the height of a line with a badge.
const linePitch = 4.2

// cream lies below a badge's picture, so that it shows on every colour.
var cream = rgb(0xfff8e8)

// badge draws a person's disc in a square.
func (s *scene) badge(a area, b view.Badge) {
	if b.Picture != store.NoPicture {
		inner := s.rect(a.inset(a.w/10, a.h/10))
		s.Add(disc.in(s.rect(a), b.Colour.RGB()), disc.in(inner, cream), portrait{b.Picture, inner})
		return
	}
	t := typeface{font: s.bold, em: 0.75 * a.h}
	t.em *= min(1, 0.85*a.w/s.width(b.Initial, t))
	s.Add(monogram{b, s.rect(a), s.face(t, 1)})
}

// plateOf returns a person's colour, dark enough for an initial in the high-contrast theme.
func plateOf(b view.Badge) color.NRGBA { return withContrast(b.Colour.Ink(), b.Colour.RGB(), bright) }

// A monogram is a badge's initial on its disc.
type monogram struct {
	view.Badge
	rect image.Rectangle
	face *fonts.Face
}

func (m monogram) Bounds() image.Rectangle { return m.rect }

func (m monogram) AddTo(list *drawing.List) {
	pen := middleOf(m.rect).Sub(middleOf(drawing.Ink(m.Initial, m.face)))
	list.Add(disc.in(m.rect, plateOf(m.Badge)))
	list.Add(drawing.Text{Words: m.Initial, Face: m.face, Pen: pen, Clip: m.rect, Colour: m.Colour.Ink()})
}

// authors frames each number of a joint game in the colour of whoever placed it, and adds their initial.
func (s *scene) authors(cells []cell) {
	for _, c := range cells {
		if c.Author == (view.Badge{}) {
			continue
		}
		s.Add(border(c.inner, c.part(0.06), c.Author.Colour.RGB()))
		s.badge(s.areaOf(image.Rectangle{c.inner.Max.Sub(c.part(0.38)), c.inner.Max}), c.Author)
	}
}

// personLine draws a line. One without a badge is quiet.
func (s *scene) personLine(a area, line view.Line) {
	t := s.quietType()
	if line.Badge != (view.Badge{}) {
		side := a.h - gap/2
		s.badge(a.cutLeft(side).centred(side, side), line.Badge)
		a.cutLeft(gap)
		t = s.smallType(s.colour(setup.TextPaint))
	}
	if line.Value != "" {
		value := s.rowType(s.colour(setup.TextPaint))
		s.text(a.cutRight(s.width(line.Value, value)+gap), line.Value, value, right)
	}
	s.text(a, line.Text, t, left)
}

// personLines draws a panel's lines at the top of an area, and cuts that part off.
func (s *scene) personLines(a *area, lines []view.Line) {
	for _, line := range lines {
		s.personLine(a.cutTop(linePitch).inset(padding, 0), line)
	}
	if len(lines) > 0 {
		a.cutTop(gap)
	}
}

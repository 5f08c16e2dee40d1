package paint

import (
	"image/color"

	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

func (s *scene) radius(a area) float64 {
	if s.calm {
		return min(2*cornerRadius, a.h/2, a.w/2)
	}
	return cornerRadius
}

func (s *scene) rounded(a area, colour color.NRGBA) {
	s.Add(box{s.rect(a), colour, s.point(s.radius(a), s.radius(a))})
}

// rimmed draws a rounded rectangle with a line around it.
func (s *scene) rimmed(a area, width float64, rim, colour color.NRGBA) {
	s.rounded(a, rim)
	inner := max(0, s.radius(a)-width)
	s.Add(box{inset(s.rect(a), s.line(width)), colour, s.point(inner, inner)})
}

// surface draws the background of a row or a button.
func (s *scene) surface(a area, focus bool) {
	if focus {
		s.rimmed(a, focusRimWidth, s.colour(setup.TextPaint), s.colour(setup.FocusPaint))
	} else {
		s.rounded(a, withAlpha(s.colour(setup.SurfacePaint), s.alpha))
	}
}

// buttonSurface draws the background of a button or a tile, and returns the colours of its label and its detail.
func (s *scene) buttonSurface(a area, focus, chosen, dim bool) (label, detail color.NRGBA) {
	switch {
	case focus:
		s.surface(a, true)
		return s.colour(setup.FocusTextPaint), s.colour(setup.FocusTextPaint)
	case chosen:
		s.rimmed(a, focusRimWidth, s.colour(setup.TextPaint), withAlpha(s.colour(setup.SurfacePaint), s.alpha))
	default:
		s.surface(a, false)
	}
	if dim {
		return s.colour(setup.DimTextPaint), s.colour(setup.DimTextPaint)
	}
	return s.colour(setup.TextPaint), s.colour(setup.QuietTextPaint)
}

func (s *scene) colourBar(bar area, labels [4]string) {
	for i, text := range labels {
		key := bar.column(i, len(labels))
		label := s.rowType(s.colour(setup.TextPaint))
		if text == "" {
			continue
		} else if s.calm {
			label = s.quietType()
		} else {
			s.surface(key, false)
		}
		dot := s.rect(key.cutLeft(5/s.zoom).centred(2.6/s.zoom, 2.6/s.zoom))
		s.Add(disc.in(dot, s.colour(setup.RedKeyPaint+setup.Paint(i))))
		key.cutRight(gap)
		s.text(key, text, label, left)
	}
}

// phoneSign stands at the end of the colour bar, where the blue key's short labels leave room.
func (s *scene) phoneSign(bar area, v view.View, colour color.NRGBA) {
	const side = 4.0
	if v.Phone {
		s.icon(bar.cutRight(barHeight).centred(side, side), view.PhoneIcon, colour)
	}
}

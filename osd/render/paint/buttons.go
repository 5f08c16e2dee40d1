package paint

import (
	"math"
	"slices"

	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// buttons draws rows of buttons at the top of an area, and cuts that part off.
func (s *scene) buttons(a *area, rows [][]view.Button, noteHeight float64) {
	keyPitch := s.ifTight(tightKeyPitch, max(rowPitch, buttonPitch/s.zoom))
	// The digits of a large board give way to the other keys and the note.
	spare, digitRows := a.h-max(2*smallEm*lineSpacing, noteHeight), 0.0
	for _, row := range rows {
		if row[0].Large {
			digitRows++
		} else {
			spare -= keyPitch
		}
	}
	pitch := func(row []view.Button) float64 {
		if row[0].Large {
			return max(leastNumberPitch-(s.zoom-1)*padding, min(numberPitch, spare/digitRows))
		}
		return keyPitch
	}
	shown, list := s.visibleButtons(*a, a.h-noteHeight-gap, rows, pitch)
	em := s.keyType(list, rows).em
	for _, row := range shown {
		strip := list.cutTop(pitch(row) - gap)
		list.cutTop(gap)
		for i, b := range row {
			s.button(strip.column(i, len(row)), b, em)
		}
	}
	a.y, a.h = list.y, list.h
}

// button draws a button whose words have the size em.
func (s *scene) button(a area, b view.Button, em float64) {
	label, quiet := s.buttonSurface(a, b.Focus, b.Chosen, b.Dim)
	text, detail := typeface{s.bold, em, label}, s.smallType(quiet)
	if b.Colour != 0 {
		margin := focusRimWidth + gap/(s.zoom*s.zoom)
		swatch := a.inset(margin, margin)
		fill, ink := s.tone(view.ToneOf(b.Colour))
		s.rounded(swatch, fill)
		text.colour = ink
		a = swatch.inset(0, -gap)
		s.Add(colourFigures[b.Colour].in(s.rect(a.cutRight(2.6/s.zoom).centred(1.6/s.zoom, 1.6/s.zoom)), ink))
	}
	if b.Chosen && b.Large && s.style.LargeText { // the focus hides the rim
		corner, side := a.inset(gap, gap), min(a.w/4, a.h/2)
		corner = corner.cutTop(side)
		s.icon(corner.cutRight(side), view.TickIcon, label)
	}
	a = s.buttonInside(a)
	if b.Icon != view.NoIcon {
		s.iconButton(a, b, s.smallType(label))
		return
	}
	if b.Large {
		text.em = min(numberEm, a.h-smallEm*lineSpacing)
		if s.zoom > 1 && b.Detail == "" {
			text.em = min(numberEm, a.h)
		}
		text.em = max(rowEm, min(text.em, math.Floor(text.em*a.w/s.width(b.Label, text))))
	}
	if b.Detail != "" {
		s.text(a.cutBottom(smallEm*lineSpacing), b.Detail, detail, centre)
	}
	if s.pictures.Of(b.Picture) != nil {
		s.pictureButton(a, b, s.smallType(label))
		return
	}
	s.text(a, b.Label, text, centre)
}

func (s *scene) buttonInside(a area) area {
	if s.zoom > 1 {
		return a.inset(min(gap/s.zoom, a.w/10), 0.3*gap)
	}
	return a.inset(min(gap, a.w/10), gap)
}

// keyType returns the one size at which the words of all buttons fit an area's width.
func (s *scene) keyType(a area, rows [][]view.Button) typeface {
	return s.reduced(s.rowType(s.colour(setup.TextPaint)), func(t typeface) bool {
		for _, row := range rows {
			room := s.buttonInside(a.column(0, len(row)))
			if slices.ContainsFunc(row, func(b view.Button) bool { return !b.Large && !s.fitsSqueezed(b.Label, t, room) }) {
				return false
			}
		}
		return true
	})
}

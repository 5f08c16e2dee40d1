package paint

import (
	"fmt"
	"image"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
)

// A cornerLabel stands at a cell's top left, on a plate. Both take their colours from the cell.
type cornerLabel struct {
	text  drawing.Text
	plate image.Rectangle
}

func (d decorator) labelCorners() {
	for _, one := range d.Decorations {
		if c, ok := d.CellOf(one.Anchor); ok && one.Form == engine.Clue {
			d.label(c, one.Label) // the number needs the middle
		}
		for i, c := range one.Cells {
			onFirst := i == 0 && (one.Form == engine.Cage || one.Form == engine.Line)
			if one.Label != "" && (onFirst || one.Form == engine.Shading || one.Form == engine.Tint) {
				d.label(c, one.Label)
			}
		}
	}
}

// label adds a label to a cell, to the right of those that it has.
func (d decorator) label(c engine.Cell, words string) {
	const longest = 24 // more characters fit no cell
	at, taken := &d.cellLayouts[c], 0
	if d.Fog.Hides(c) || d.hasSheet() && len(at.labels) == mostCages {
		return
	}
	words = fmt.Sprintf("%.*s", longest, words)
	for _, l := range at.labels {
		taken += l.plate.Dx() + d.part(0.04).X
	}
	face := d.fittedFace(words, labelHeight, at.inner.Dx()-taken-d.part(0.08).X)
	indent := image.Pt(taken-drawing.Ink(words, face).Min.X, -drawing.Ink("8", face).Min.Y)
	text := drawing.NewText(words, face, at.inner.Min.Add(d.part(0.035)).Add(indent), black)
	plate := inset(text.Clip, d.part(0.03).Mul(-1)).Intersect(at.inner)
	at.labels = append(at.labels, cornerLabel{text, plate})
}

// A corner is a cell's labels, as an item of their own so that they lie above the cursor.
type corner struct {
	*plan
	*cellLayout
	cellColours
	dim bool
}

func (c corner) Bounds() (all image.Rectangle) {
	for _, l := range c.labels {
		all = all.Union(l.plate).Union(l.text.Clip)
	}
	return all
}

func (c corner) AddTo(list *drawing.List) {
	for _, l := range c.labels {
		l.text.Colour = c.ink
		list.Rect(l.plate, withAlpha(c.background, c.alpha))
		list.Add(l.text)
		if c.dim && !c.calm {
			list.Add(drawing.Dimmer{Area: l.plate, Eighths: hintBrightness})
		}
	}
}

// hasWideLabel reports whether a cell's labels reach above its number, which then has to stand lower.
func (p *plan) hasWideLabel(at cellLayout) bool {
	edge := at.inner.Min.X + p.part(0.3).X
	return slices.ContainsFunc(at.labels, func(l cornerLabel) bool { return l.text.Clip.Max.X > edge })
}

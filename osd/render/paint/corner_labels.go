package paint

import (
	"fmt"
	"image"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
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

func (d decorator) label(c engine.Cell, words string) {
	const longest = 24 // more characters fit no cell
	at := &d.cellLayouts[c]
	if d.Fog.Hides(c) || d.hasSheet() && len(at.labels) == mostCages {
		return
	}
	at.labels = d.appendLabel(at.labels, at, fmt.Sprintf("%.*s", longest, words), labelHeight)
}

// appendLabel adds a label to the right of a cell's others. Its height is a fraction of the cell.
func (d decorator) appendLabel(labels []cornerLabel, at *cellLayout, words string, height float64) []cornerLabel {
	taken := 0
	for _, l := range labels {
		taken += l.plate.Dx() + d.part(0.04).X
	}
	face := d.fittedFace(words, height, at.inner.Dx()-taken-d.part(0.08).X)
	indent := image.Pt(taken-drawing.Ink(words, face).Min.X, -drawing.Ink("8", face).Min.Y)
	text := drawing.NewText(words, face, at.inner.Min.Add(d.part(0.035)).Add(indent), black)
	plate := inset(text.Clip, d.part(0.03).Mul(-1)).Intersect(at.inner)
	return append(labels, cornerLabel{text, plate})
}

// enlargeLabels gives each cell its labels at those zooms at which they fit its width, and cover no sign or drawing.
func (d decorator) enlargeLabels() {
	for _, c := range d.Cells {
		at := &d.cellLayouts[c]
		if len(at.labels) == 0 || d.hasSheet() && (at.crossed || at.hasTopLabel) {
			continue
		}
		var signs drawing.List
		signs.AddFlat(drawing.List{d.signs}, at.inner)
		for _, sign := range at.signs {
			signs.Rect(sign, black)
		}
		width := at.labels[len(at.labels)-1].plate.Max.X - at.inner.Min.X
		for _, zoom := range zooms[:len(zooms)-1] {
			var larger []cornerLabel
			for _, l := range at.labels {
				larger = d.appendLabel(larger, at, l.text.Words, zoom*labelHeight)
			}
			if zoom*float64(width) <= float64(at.inner.Dx()) && !overlap(larger, signs) {
				at.largerLabels = append(at.largerLabels, larger)
			}
		}
	}
}

func overlap(labels []cornerLabel, items drawing.List) bool {
	return slices.ContainsFunc(labels, func(l cornerLabel) bool {
		return slices.ContainsFunc(items, func(item drawing.Item) bool { return l.plate.Overlaps(item.Bounds()) })
	})
}

// A corner is a cell's labels, as an item of their own so that they lie above the cursor.
type corner struct {
	*plan
	labels *[]cornerLabel
	cellColours
	dim bool
}

// cornerOf returns the largest labels that cover nothing of what a cell holds, or else those of the usual size.
func (s *scene) cornerOf(c cell) corner {
	item := corner{c.plan, &c.labels, cellColours{c.colours.background, c.ruleInk()}, c.Dim}
	if len(c.largerLabels) == 0 {
		return item
	}
	if c.Answer != engine.Empty {
		c = s.answerIn(c).cell
	}
	c.highlight, c.Room = engine.Empty, false // or a label would change its size as the cursor moves
	var contents drawing.List
	c.addPattern(&contents, c.cellLayout, c.Possible)
	c.addContents(&contents)
	if c.Part == view.Blocked || c.Part == view.BlockedByRule {
		blockMark{c}.AddTo(&contents)
	}
	if i := slices.IndexFunc(c.largerLabels, func(labels []cornerLabel) bool { return !overlap(labels, contents) }); i >= 0 {
		item.labels = &c.largerLabels[i]
	}
	return item
}

func (c corner) Bounds() (all image.Rectangle) {
	for _, l := range *c.labels {
		all = all.Union(l.plate).Union(l.text.Clip)
	}
	return all
}

func (c corner) AddTo(list *drawing.List) {
	for _, l := range *c.labels {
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

package paint

import (
	"image"
	"image/color"
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/drawing"
	"tvsudoku/osd/internal/view"
)

// ruleInk sets cages off from the borders and the numbers, where the ground allows it.
func (c cell) ruleInk() color.NRGBA {
	if !c.focused && (c.Tone == view.Plain || c.calm && c.Tone == view.Given) {
		return c.signInk()
	}
	return c.wash.ink
}

// fenceCages runs a dashed line inside each. Where cages overlap, it lies further in.
func (d decor) fenceCages() {
	cagesAt := make([]int, len(d.places))
	for _, one := range d.Decorations {
		if one.Form != engine.Cage {
			continue
		}
		depth := 0
		for _, c := range one.Cells {
			depth = max(depth, cagesAt[c])
			cagesAt[c]++
		}
		margin := d.part(regionLine/2 + cageInset*(0.75+float64(min(depth, 2))))
		for _, c := range one.Cells {
			d.fence(c, one.Cells, margin)
		}
	}
}

// fence cuts a cell into nine zones, by the margin. The line runs between those
// inside the cage and those outside.
func (d decor) fence(c engine.Cell, cage []engine.Cell, margin image.Point) {
	at, width, dash := &d.places[c], d.part(0.028), d.part(0.09)
	in := inset(at.whole, margin)
	xs := [4]int{at.whole.Min.X, in.Min.X, in.Max.X, at.whole.Max.X}
	ys := [4]int{at.whole.Min.Y, in.Min.Y, in.Max.Y, at.whole.Max.Y}
	joined := func(row, column int) bool { return d.Covers(cage, d.Spot(c).Add(image.Pt(column-1, row-1))) }
	inside := func(row, column int) bool { return joined(row, column) && joined(1, column) && joined(row, 1) }
	add := func(x, y, w, h int) { at.dashes = append(at.dashes, image.Rect(x, y, x+w, y+h).Intersect(at.inner)) }
	for a := range 3 {
		for b := range 2 {
			if inside(a, b) != inside(a, b+1) {
				for y := ys[a]; y < ys[a+1]; y += 2 * dash.Y {
					add(xs[b+1]-width.X/2, y, width.X, min(dash.Y, ys[a+1]-y))
				}
			}
			if inside(b, a) != inside(b+1, a) {
				for x := xs[a]; x < xs[a+1]; x += 2 * dash.X {
					add(x, ys[b+1]-width.Y/2, min(dash.X, xs[a+1]-x), width.Y)
				}
			}
		}
	}
}

// joinCages leads a line from each part of a split cage to the nearest cell of those before it.
func (d decor) joinCages(list *drawing.List) {
	for _, one := range d.Decorations {
		if one.Form != engine.Cage {
			continue
		}
		joined, left := []engine.Cell{one.Cells[0]}, slices.Clone(one.Cells[1:])
		for len(left) > 0 {
			from, to, distance := d.nearest(joined, left)
			if distance > 1 {
				line := stroke{from: d.towards(from, to, 0.38), to: d.towards(to, from, 0.38), dashed: distance > 2}
				line.width, line.colour = d.part(0.035).Y, d.signInk()
				list.Add(line, disc.in(d.around(line.from, 0.12), line.colour), disc.in(d.around(line.to, 0.12), line.colour))
			}
			joined = append(joined, to)
			left = slices.DeleteFunc(left, func(c engine.Cell) bool { return c == to })
		}
	}
}

// nearest returns a cell of each of two groups, and the square of their distance.
func (d decor) nearest(these, those []engine.Cell) (from, to engine.Cell, least int) {
	least = math.MaxInt
	for _, a := range these {
		for _, b := range those {
			way := d.Spot(b).Sub(d.Spot(a))
			if distance := way.X*way.X + way.Y*way.Y; distance < least {
				from, to, least = a, b, distance
			}
		}
	}
	return from, to, least
}

// A cornerLabel stands at a cell's top left, on a plate. Both take their colours from the cell.
type cornerLabel struct {
	text  drawing.Text
	plate image.Rectangle
}

func (d decor) labelCorners() {
	for _, one := range d.Decorations {
		if c, ok := d.CellOf(one.Anchor); ok && one.Form == engine.Clue {
			d.label(&d.places[c], one.Label) // the number needs the middle
		}
		for i, c := range one.Cells {
			onFirst := i == 0 && (one.Form == engine.Cage || one.Form == engine.Line)
			if one.Label != "" && (onFirst || one.Form == engine.Shading || one.Form == engine.Tint) {
				d.label(&d.places[c], one.Label)
			}
		}
	}
}

// label writes behind what stands there already.
func (d decor) label(at *place, words string) {
	taken := 0
	for _, l := range at.labels {
		taken += l.plate.Dx() + d.part(0.04).X
	}
	face := d.fittedFace(words, labelHeight, at.inner.Dx()-taken-d.part(0.08).X)
	indent := image.Pt(taken-drawing.Ink(words, face).Min.X, -drawing.Ink("8", face).Min.Y)
	text := drawing.NewText(words, face, at.inner.Min.Add(d.part(0.035)).Add(indent), color.NRGBA{})
	plate := inset(text.Clip, d.part(0.03).Mul(-1)).Intersect(at.inner)
	at.labels = append(at.labels, cornerLabel{text, plate})
}

// A corner is a cell's labels, which even the cursor must not hide.
type corner struct {
	*plan
	*place
	wash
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
		list.Rect(l.plate, withAlpha(c.ground, c.alpha))
		list.Add(l.text)
		if c.dim && !c.calm {
			list.Add(drawing.Veil{Area: l.plate, Eighths: hintVeil})
		}
	}
}

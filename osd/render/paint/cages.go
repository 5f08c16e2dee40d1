package paint

import (
	"image"
	"image/color"
	"iter"
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
	"tvsudoku/osd/view/legend"
)

// ruleInk is the colour of cages, which differs from the numbers' where the cell's background allows it.
func (c cell) ruleInk() color.NRGBA {
	if !c.focused && (c.Tone == view.Plain || (c.calm || c.hasSheet()) && c.Tone == view.Given) {
		return c.signInk()
	}
	return c.colours.ink
}

// mostCages is how many of an author's cages are drawn in one cell.
const mostCages = 6

// cageInk returns the colour of an author's cage, if it has a hue.
func (d decorator) cageInk(cage engine.Decoration) color.NRGBA {
	if legend.HueOf(cage.Ink) == legend.Grey || d.printed && d.ColourBlind {
		return color.NRGBA{}
	}
	return d.adapted(cage.Ink, asFineLine)
}

// outlineCages runs a dashed line inside each cage. Where cages overlap, the line lies further in.
func (d decorator) outlineCages() {
	cagesAt := make([]int, len(d.cellLayouts))
	for _, one := range d.Decorations {
		if one.Form != engine.Cage {
			continue
		}
		depth, shown := 0, slices.DeleteFunc(slices.Clone(one.Cells), d.Fog.Hides)
		for _, c := range shown {
			depth = max(depth, cagesAt[c])
			cagesAt[c]++
		}
		margin := d.part(regionLine/2 + cageInset*(0.75+float64(min(depth, 2))))
		for _, c := range shown {
			if one.Ink.A == 0 || cagesAt[c] <= mostCages {
				d.outlineCageCell(c, one, margin)
			}
		}
	}
}

// outlineCageCell cuts a cell into nine zones, by the margin. The line runs between the zones
// inside the cage and those outside.
func (d decorator) outlineCageCell(c engine.Cell, cage engine.Decoration, margin image.Point) {
	at, width, dash := &d.cellLayouts[c], d.part(0.028), d.part(0.09)
	if d.printed {
		width = d.thin
	}
	in := inset(at.whole, margin)
	xs := [4]int{at.whole.Min.X, in.Min.X, in.Max.X, at.whole.Max.X}
	ys := [4]int{at.whole.Min.Y, in.Min.Y, in.Max.Y, at.whole.Max.Y}
	joined := func(row, column int) bool { return d.Covers(cage.Cells, d.Spot(c).Add(image.Pt(column-1, row-1))) }
	inside := func(row, column int) bool { return joined(row, column) && joined(1, column) && joined(row, 1) }
	ink := d.cageInk(cage)
	if ink.A != 0 && !d.printed { // a hue needs a wider line
		width = width.Add(d.part(0.02))
	}
	add := func(x, y, w, h int) {
		at.dashes = append(at.dashes, drawing.Rect{Area: image.Rect(x, y, x+w, y+h).Intersect(at.inner), Colour: ink})
	}
	for a := range 3 {
		for b := range 2 {
			if inside(a, b) != inside(a, b+1) {
				for y, length := range d.dashesAlong(ys, a, dash.Y) {
					add(xs[b+1]-width.X/2, y, width.X, length)
				}
			}
			if inside(b, a) != inside(b+1, a) {
				for x, length := range d.dashesAlong(xs, a, dash.X) {
					add(x, ys[b+1]-width.Y/2, length, width.Y)
				}
			}
		}
	}
}

// dashesAlong returns the start and length of each dash in one of a cell's three zones. On a screen, dashes
// are whole pixels, counted from the zone's start. Paper is fine enough to keep them in step along a whole cage.
func (d decorator) dashesAlong(edges [4]int, zone, dash int) iter.Seq2[int, int] {
	from, to := edges[zone], edges[zone+1]
	return func(yield func(start, length int) bool) {
		const perCell = 8
		pitch := edges[3] - edges[0]
		for i := 0; ; i++ {
			start, end := from+2*i*dash, from+(2*i+1)*dash
			if d.printed {
				middle, half := edges[0]+i*pitch/perCell, pitch*3/(10*perCell)
				start, end = max(from, middle-half), middle+half
			}
			if start >= to || start < end && !yield(start, min(end, to)-start) {
				return
			}
		}
	}
}

// joinCages draws a line from each part of a split cage to the nearest cell of the earlier parts.
func (d decorator) joinCages(list *drawing.List) {
	for _, one := range d.Decorations {
		if one.Form != engine.Cage || one.Ink.A != 0 || d.Fog != "" { // an author drew no line, and it would show through fog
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

// nearest returns the closest two cells of two groups, and the square of their distance.
func (d decorator) nearest(these, those []engine.Cell) (from, to engine.Cell, least int) {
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

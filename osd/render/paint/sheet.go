package paint

import (
	"image"
	"image/color"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/render/raster"
	"tvsudoku/osd/view"
	"tvsudoku/osd/view/layout"
	"tvsudoku/osd/view/legend"
	"tvsudoku/setup"
)

// hasSheet reports whether all that lies between the cells' colours and their numbers is composed into one picture,
// the sheet. That lets drawings cover the grid's lines, and fog the drawings, and a move costs the same however many.
func (p *plan) hasSheet() bool {
	return len(p.shape.Drawings()) > 0 || p.shape.Free() || p.shape.Annotations().Fog != nil
}

// sheetBounds returns the board with its gutters and their overhang.
func (p *plan) sheetBounds() image.Rectangle {
	return inset(p.cover(image.Rectangle{Max: p.Size}), p.part(float64(layout.Overhang)/float64(layout.Cell)).Mul(-1))
}

// sheetPatches returns the drawings with the grid and the rules' lines, and then the fog that covers them.
func (p *plan) sheetPatches(font Font) (drawings, fog []drawing.Patch) {
	var grid drawing.List
	p.addGrid(&grid)
	f := sheetPainter{plan: p, lettering: newLettering(font)}
	f.layer(false)
	f.add(drawing.List{p.lines}.Patches()...)
	f.add(grid.Patches()...)
	f.layer(true)
	drawings, f.patches = f.patches, nil
	f.fog(grid)
	if p.ColourBlind && (p.area.h >= thumbnail || p.printed) {
		f.marks()
	}
	return drawings, f.patches
}

// composeSheet makes the sheet of a screen, which takes the place of the plan's frames and lines.
func (p *plan) composeSheet(font Font) {
	picture := image.NewRGBA(p.sheetBounds())
	drawings, fog := p.sheetPatches(font)
	raster.Compose(picture, drawings)
	raster.Compose(picture, fog)
	p.frames, p.lines = new(drawing.Layer), drawing.List{drawing.Image{Source: picture, Area: picture.Rect}}.Layer()
	inks := []color.NRGBA{p.colour(setup.CellTextPaint), p.colour(setup.QuietTextPaint)}
	p.findCrossed(picture, 1, inks...)
	p.makeWayForSigns()
	p.solid = image.Rectangle{}
	p.shaded = p.Fog != "" || slices.ContainsFunc(p.Drawings, func(d engine.Drawing) bool {
		return useOf(d) == asShade && !layout.IsBlank(d.Fill)
	})
}

// findCrossed notes the cells in which a number of one of some inks would not stand out from the sheet.
// Its picture may be smaller by a factor.
func (p *plan) findCrossed(picture *image.RGBA, factor int, inks ...color.NRGBA) {
	ground, verdicts := p.colour(setup.CellPaint), map[color.RGBA]bool{}
	hidesInk := func(c color.RGBA) bool {
		verdict, known := verdicts[c]
		if !known {
			over := func(top, below uint8) uint8 { return top + uint8(int(below)*int(0xff-c.A)/0xff) }
			seen := color.NRGBA{over(c.R, ground.R), over(c.G, ground.G), over(c.B, ground.B), 0xff}
			verdict = slices.ContainsFunc(inks, func(ink color.NRGBA) bool { return contrastOf(ink, seen) < readable })
			verdicts[c] = verdict
		}
		return verdict
	}
	for _, c := range p.Cells {
		at := &p.cellLayouts[c]
		room := inset(at.whole, p.thick)
		room = image.Rectangle{room.Min.Div(factor), room.Max.Div(factor)}.Inset(1)
		for i := 0; i < room.Dx()*room.Dy() && !at.crossed; i++ {
			pixel := picture.RGBAAt(room.Min.X+i%room.Dx(), room.Min.Y+i/room.Dx())
			at.crossed = pixel.A != 0 && hidesInk(pixel)
		}
	}
}

// makeWayForSigns keeps the cursor and cages off the dots and labels on a cell's edges, and notes off the labels at its top.
func (p *plan) makeWayForSigns() {
	const largest, mostInCell, topStrip = 75, 8, 33
	for _, d := range p.Drawings {
		bounds, middle := layout.Bounds(d), layout.PointOf(d.Points[0])
		isSign := d.Kind == engine.DrawnBox || d.Kind == engine.DrawnLabel
		if !isSign || max(bounds.Dx(), bounds.Dy()) > largest || layout.IsBlank(d.Ink) && layout.IsBlank(d.Fill) {
			continue
		}
		places := layout.PlacesOf(bounds.Inset(3))
		if places.Dx()*places.Dy() == 1 {
			c, ok := p.CellAt(p.SpotAt(middle))
			if ok && !p.Fog.Hides(c) && d.Kind == engine.DrawnLabel && middle.Y%layout.Cell < topStrip {
				p.cellLayouts[c].hasTopLabel = true
			}
			continue
		}
		pixels := p.placed(drawing.Point{}, 0, drawing.PathOf(signAround(bounds)))[0].Bounds()
		for i := range places.Dx() * places.Dy() {
			c, ok := p.CellAt(places.Min.Add(image.Pt(i%places.Dx(), i/places.Dx())).Add(p.Origin()))
			if ok && len(p.cellLayouts[c].signs) < mostInCell {
				at := &p.cellLayouts[c]
				at.signs = append(at.signs, pixels)
				at.clearDashes(pixels)
			}
		}
	}
}

func (at *cellLayout) clearDashes(r image.Rectangle) {
	at.dashes = slices.DeleteFunc(at.dashes, func(dash drawing.Rect) bool { return middleOf(dash.Area).In(r) })
}

// signAround grows a small sign's bounds as its label grows.
func signAround(r image.Rectangle) image.Rectangle {
	return r.Union(image.Rectangle{middleOf(r), middleOf(r)}.Inset(-leastSign * 2 / 5))
}

// marks puts the legend's letters on the drawings.
func (f *sheetPainter) marks() {
	l := legend.Of(f.Board)
	f.legend = l.Text()
	ink, ground := f.colour(setup.TextPaint), f.colour(setup.CellPaint)
	disc := func(radius float32) drawing.Path {
		return drawing.Ellipse(drawing.Point{}, drawing.Point{X: radius, Y: radius})
	}
	for _, m := range l.Marks {
		at := drawing.PointOf(m.At)
		plate := f.placed(at, 0, disc(legend.Radius))
		if c, ok := f.CellAt(f.SpotAt(m.At)); ok {
			f.cellLayouts[c].clearDashes(plate[0].Bounds())
		}
		f.add(drawing.Patch{Parts: plate, Colour: ground})
		f.add(drawing.Patch{Parts: f.placed(at, 0, f.spell([]string{m.Letter}, 1.8*legend.Radius)...), Colour: ink})
	}
}

// onSheet returns a cell's colours on a board with a sheet, whose inks are chosen for empty cells.
// A given's own ground becomes its ink, and any other that is too light or too dark is toned down.
func (p *plan) onSheet(c cell) cellColours {
	plain, w := p.colour(setup.CellPaint), c.colours
	switch {
	case c.Tone == view.Given && !p.calm:
		return cellColours{plain, withContrast(plain, w.background, readable)}
	case isDark(w.background) != isDark(plain):
		parts := uint8(3)
		if c.focused { // its frame says enough
			parts = 1
		}
		w.background = mix(plain, w.background, parts, 8)
		w.ink = withContrast(w.background, p.colour(setup.TextPaint), readable)
	case !p.calm && w.ink == p.colour(setup.GivenPaint) && c.Tone == view.Plain: // it would look like a given
		w.ink = withContrast(plain, p.colour(setup.LinkPaint), readable)
	}
	return w
}

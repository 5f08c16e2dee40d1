package paint

import (
	"cmp"
	"image"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/fonts"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
	"tvsudoku/osd/view/layout"
	"tvsudoku/setup"
	"tvsudoku/setup/looks/ani"
)

const (
	// settingsCell is the cell size, in pixels, that the font settings are relative to.
	settingsCell = 42
	// legible is the least height, in pixels, for notes of two digits. Smaller notes are drawn as dots.
	legible = 9

	// A board lower than thumbnail, in the layout's units, gets lines of one pixel, though they may flicker.
	thumbnail = 48

	// These are fractions of a cell.
	cellLine   = 0.025
	regionLine = 0.115
	cursorLine = 0.12
	cornerSize = 0.3
)

// A plan is a board's geometry, fonts and decorations: all that no move changes. It is made once. Cells
// hold it by pointer, so a new plan has them all redrawn.
type plan struct {
	planKey
	layout.Board
	origin, pitch    image.Point     // of the spots
	thin, thick, rim image.Point     // the lines of cells, of regions and of the cursor
	cellLayouts      []cellLayout    // by cell
	solid            image.Rectangle // the board paints every pixel in here

	largeDigits, playedDigits   digitFace
	smallDigits, labelledDigits digitFace                 // labelledDigits are for a cell with a label
	gatheredDigits              map[image.Point]digitFace // by the size of a note, made on demand
	caged                       bool
	notesFont                   *fonts.Font
	sections                    image.Point     // the columns and rows of a cell's possible numbers
	margin                      image.Rectangle // what decorations take at the top left and bottom right

	// From the back: frames, cell backgrounds, lines, numbers, joints, the cursor, signs.
	frames, lines, joints, signs *drawing.Layer
	legend                       string // of the letters on the sheet
	shaded                       bool   // the author has coloured whole cells
}

// A planKey is all that a plan depends on.
type planKey struct {
	shape                *engine.Shape
	window               image.Rectangle
	fog                  layout.Fog
	area                 area
	scaleX, scaleY       float64
	largeFont, smallFont setup.Font
	pattern, digits      bool
	symbols              locale.Symbols
	pictures             *ani.Set
	explained            bool   // a hint names the numbers, so pictures must not hide them
	cageLabel            string // of the magnified cell
	largePrint           bool   // sums and clues grow where they have room
	alpha                uint8
	theme
}

// A cellLayout is one cell's part of a plan. The region borders lie between whole and
// lined, the thin lines between lined and inner.
type cellLayout struct {
	whole, lined, inner image.Rectangle
	dashes              []drawing.Rect // of its cages; only an author's have a colour
	labels              []cornerLabel
	largerLabels        [][]cornerLabel // for large print, the largest first

	crossed     bool // the sheet or a rule's line would make a number hard to read
	hasTopLabel bool // the sheet has a label at its top
	clue        middleClue
	signs       []image.Rectangle // of the sheet, on its edges
}

// labelled reports whether notes have to leave the cell's top free.
func (at *cellLayout) labelled() bool {
	return len(at.labels) > 0 || at.hasTopLabel || at.clue.words != ""
}

func (s *scene) keyOf(a area, b view.Board) planKey {
	key := planKey{
		shape: b.Shape, window: b.Window, fog: b.Fog(), pattern: b.Pattern, digits: b.Digits, symbols: b.Symbols,
		area: a, scaleX: s.scaleX, scaleY: s.scaleY,
		largeFont: s.style.LargeFont, smallFont: s.style.SmallFont, alpha: s.alpha, theme: s.theme,
		largePrint: s.style.LargeText && a.h >= thumbnail,
	}
	if b.Pictured && s.pictures.Set != nil {
		key.pictures, key.explained = s.pictures.Set, b.Labels != nil
	}
	return key
}

func (s *scene) planOf(a area, b view.Board) *plan { return s.planned(s.keyOf(a, b), s.newPlan) }

// planned returns the plan that a key had before, or else creates it.
func (s *scene) planned(key planKey, create func(planKey) *plan) *plan {
	p := cmp.Or(s.plans[key], s.oldPlans[key])
	if p == nil {
		p = create(key)
	}
	s.plans[key] = p
	return p
}

func (s *scene) newPlan(key planKey) *plan {
	p := &plan{planKey: key, Board: shownOf(key)}
	aspect := key.area.w / key.area.h
	across := max(float64(p.Size.X), float64(p.Size.Y)*aspect) // the spots that the area has room for
	unit := key.area.w / (across + regionLine)
	bold := max(unit, min(key.area.w, key.area.h)/12) // borders and the cursor stand out on the largest boards too
	p.thin, p.thick, p.rim = s.line(unit*cellLine), s.line(bold*regionLine), s.line(bold*cursorLine)
	p.thick = image.Pt(max(p.thick.X, 2*p.thin.X+1), max(p.thick.Y, 2*p.thin.Y+1))
	if key.calm {
		p.thin, p.thick, p.rim = s.line(unit*cellLine*0.6), s.line(bold*regionLine*0.45), s.line(bold*cursorLine*0.6)
		p.thick = image.Pt(max(p.thick.X, p.thin.X+1), max(p.thick.Y, p.thin.Y+1))
	}
	if key.area.h < thumbnail {
		p.thin, p.thick = image.Pt(1, 1), s.line(unit*regionLine*0.6)
	}
	p.placeCells(s.rect(key.area), across, across/aspect)
	p.decorate(s.bold)
	if p.hasSheet() {
		p.composeSheet(s.bold)
	}
	if key.largePrint {
		decorator{p, s.bold}.enlargeLabels()
	}
	s.fitNumbers(p)
	return p
}

// shownOf lays a board out without what the fog hides, and without the rules that its drawings show.
func shownOf(key planKey) layout.Board {
	b := layout.Within(key.shape, key.window).Under(key.fog)
	if len(key.shape.Drawings()) > 0 {
		b.Decorations = slices.DeleteFunc(b.Decorations, func(d engine.Decoration) bool { return d.Drawn })
	}
	return b
}

// placeCells centres the board in a rectangle that has room for some columns and rows of spots.
func (p *plan) placeCells(room image.Rectangle, columns, rows float64) {
	inside := room.Size().Sub(p.thick)
	p.pitch = image.Pt(max(int(float64(inside.X)/columns), 1), max(int(float64(inside.Y)/rows), 1))
	unused := image.Pt(int(columns*float64(p.pitch.X)), int(rows*float64(p.pitch.Y))).Sub(times(p.Size, p.pitch))
	p.origin = room.Min.Add(p.thick.Div(2)).Add(unused.Div(2))
	for c := range p.shape.Cells() {
		p.cellLayouts = append(p.cellLayouts, p.placeAt(p.Spot(c)))
	}
}

// decorate makes the layers, and the cells' cages and labels.
func (p *plan) decorate(font Font) {
	var frames drawing.List
	for _, grid := range p.Grids() {
		p.solid = p.cover(grid).Sub(p.thick.Div(2))
		p.solid.Max = p.solid.Max.Add(p.thick)
		frames.Add(border(p.solid, p.thick, p.colour(setup.RegionLinePaint)))
	}
	d := decorator{p, font}
	d.outlineCages()
	d.labelCorners()
	p.frames, p.lines = frames.Layer(), d.underlay().Layer()
	p.joints, p.signs = d.corners().Layer(), d.overlay().Layer()
}

// cover returns the pixels of some spots.
func (p *plan) cover(spots image.Rectangle) image.Rectangle {
	return image.Rectangle{times(spots.Min, p.pitch), times(spots.Max, p.pitch)}.Add(p.origin)
}

// placeAt gives a cell its half of the lines around it.
func (p *plan) placeAt(spot image.Point) cellLayout {
	whole := p.cover(image.Rect(0, 0, 1, 1).Add(spot))
	lined, inner := whole, whole
	edge := func(lined, inner *int, side image.Point, thin, thick int) {
		if p.Border(spot, spot.Add(side)) {
			*lined += thick
			thin = thick
		}
		*inner += thin
	}
	edge(&lined.Min.X, &inner.Min.X, layout.Left, p.thin.X-p.thin.X/2, p.thick.X-p.thick.X/2)
	edge(&lined.Min.Y, &inner.Min.Y, layout.Up, p.thin.Y-p.thin.Y/2, p.thick.Y-p.thick.Y/2)
	edge(&lined.Max.X, &inner.Max.X, layout.Right, -p.thin.X/2, -p.thick.X/2)
	edge(&lined.Max.Y, &inner.Max.Y, layout.Down, -p.thin.Y/2, -p.thick.Y/2)
	return cellLayout{whole: whole, lined: lined, inner: inner}
}

// part returns a fraction of a cell, in pixels.
func (p *plan) part(fraction float64) image.Point {
	of := func(pitch int) int { return max(1, int(fraction*float64(pitch)+0.5)) }
	return image.Pt(of(p.pitch.X), of(p.pitch.Y))
}

// around returns a rectangle of a fraction of a cell's size.
func (p *plan) around(middle image.Point, fraction float64) image.Rectangle {
	size := p.part(fraction)
	return image.Rectangle{Max: size}.Add(middle.Sub(size.Div(2)))
}

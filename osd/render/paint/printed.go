package paint

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/render/raster"
	"tvsudoku/osd/view/layout"
	"tvsudoku/osd/view/legend"
	"tvsudoku/setup"
)

// DotsPerPoint is how fine a printed picture is: 720 dots an inch.
const DotsPerPoint = 10

// A laser printer may drop a line of fewer dots than finestLine.
const finestLine = 4

// A Print is a board on paper.
type Print struct {
	Shape        *engine.Shape
	Givens       engine.Grid
	Solution     engine.Grid // or nil
	Bold, Medium Font
	Fog          layout.Fog
	Colour       bool // else letters tell the colours of drawings apart
}

// The numbers' sizes leave room for a pencil, and set the givens off without colour.
var (
	printedGivens   = setup.Font{Width: 26, Height: 26}
	printedSolution = setup.Font{Width: 20, Height: 20}
)

// Legend explains the letters that the picture has in place of colours.
func (b Print) Legend() string {
	if b.Colour {
		return ""
	}
	return legend.Of(shownOf(b.key())).Text()
}

// In returns the picture, centred in a rectangle of dots. It has only Rects, Fills and Texts, none of which is faint.
// Only an author's drawings may have a colour, be translucent, or reach past their clip.
func (b Print) In(room image.Rectangle) (flat drawing.List) {
	p := b.plan(room)
	if slices.ContainsFunc(p.cellLayouts, p.hasWideLabel) {
		p.margin.Min.Y = p.part(0.1).Y
	}
	numbers := p.pitch.Sub(p.thick).Sub(p.part(0.16))
	given, solved := p.fitDigits(b.Bold, printedGivens, numbers), p.fitDigits(b.Medium, printedSolution, numbers)

	list := p.printedLines(b.Bold)
	for _, c := range p.Cells {
		p.cellLayouts[c].addCages(&list)
	}
	for _, c := range p.Cells {
		for _, l := range p.cellLayouts[c].labels {
			list.Add(l.text)
		}
	}
	list.Add(p.signs)
	for _, c := range p.Cells {
		switch at := &p.cellLayouts[c]; {
		case p.Fog.Hides(c):
		case b.Givens[c] != engine.Empty:
			p.addPrinted(&list, at, given, b.Givens[c])
		case b.Solution != nil:
			p.addPrinted(&list, at, solved, b.Solution[c])
		}
	}
	flat.AddFlat(list, room.Inset(-p.pitch.X))
	return flat
}

// printedLines returns the grid, with the rules' lines and the sheet's patches.
func (p *plan) printedLines(font Font) (list drawing.List) {
	if !p.hasSheet() {
		list.Add(p.lines)
		p.addGrid(&list)
		return list
	}
	const samples = 16 // along a cell
	drawings, fog := p.sheetPatches(font)
	patches, bounds := slices.Concat(drawings, fog), p.sheetBounds()
	p.makeWayForSigns()
	factor := max(1, p.pitch.X/samples)
	p.findCrossed(raster.Coarse(bounds, patches, factor), factor, black)
	for _, patch := range patches {
		path := joined(patch.Parts)
		if clip := path.Bounds().Intersect(bounds); !clip.Empty() && patch.Colour.A != 0 {
			list.Add(drawing.Fill{Path: path, Clip: clip, Colour: patch.Colour, Words: patch.Words})
		}
	}
	return list
}

// addPrinted adds a number, on white where a dark drawing lies below it.
func (p *plan) addPrinted(list *drawing.List, at *cellLayout, face digitFace, d engine.Digit) {
	number := face.in(p.room(at), d, black)
	if at.crossed {
		list.Rect(inset(number.Bounds(), p.part(haloWidth).Mul(-1)), white)
	}
	list.Add(number)
}

func (b Print) key() planKey {
	key := planKey{shape: b.Shape, fog: b.Fog, alpha: 0xff, theme: theme{calm: true, printed: true}}
	key.symbols, key.ColourBlind = locale.SymbolsFor(b.Shape, setup.Settings{}), !b.Colour
	return key
}

func (b Print) plan(room image.Rectangle) *plan {
	p := &plan{planKey: b.key(), Board: shownOf(b.key())}
	cell := min(room.Dx()/p.Size.X, room.Dy()/p.Size.Y)
	thin, thick := min(max(cell/60, finestLine), 2*finestLine), min(max(cell/13, 3*finestLine), 7*finestLine)
	p.thin, p.thick = image.Pt(thin, thin), image.Pt(thick, thick)
	pitch := float64(min((room.Dx()-p.thick.X)/p.Size.X, (room.Dy()-p.thick.Y)/p.Size.Y))
	inside := room.Size().Sub(p.thick)
	const slack = 0.001 // against rounding the pitch down
	p.placeCells(room, float64(inside.X)/(pitch+slack), float64(inside.Y)/(pitch+slack))
	p.decorate(b.Bold)
	return p
}

// addCages leaves out the dashes behind a label. A plate, as on a screen, would cut grey lines too.
func (at *cellLayout) addCages(list *drawing.List) {
	for _, dash := range at.dashes {
		if !slices.ContainsFunc(at.labels, func(l cornerLabel) bool { return l.plate.Overlaps(dash.Area) }) {
			list.Rect(dash.Area, cmp.Or(dash.Colour, black))
		}
	}
}

// printedColour has grey only for what lies behind numbers, since a printer makes it of dots.
func printedColour(p setup.Paint) color.NRGBA {
	switch p {
	case setup.CellPaint, setup.BackdropPaint:
		return white
	case setup.RulePaint:
		return rgb(0x999999)
	}
	return black
}

// isBand reports whether a line is printed wide and pale. It is if it has a label or a bulb, and no rings.
func isBand(line engine.Decoration) bool {
	return (line.Label != "" || line.Figure == engine.Disc) && line.Ends != engine.Ring
}

// printedBand is the grey of a wide line, which a pencil has to show on.
var printedBand = rgb(0xcccccc)

// printedShade returns the grey of a cell's nth shade, from 1.
func printedShade(nth int) color.NRGBA { return mix(white, black, uint8(min(nth, 3)), 8) }

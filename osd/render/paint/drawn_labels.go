package paint

import (
	"image"
	"image/color"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/fonts"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view/layout"
	"tvsudoku/osd/view/legend"
	"tvsudoku/setup"
)

// These are heights of labels.
const (
	leastSign   = 31 // a smaller X or V on an edge cannot be read from a sofa
	largestClue = 70 // a larger label is a figure, and keeps its colour
)

// A ground is an author's box, as the background of the labels on it.
type ground struct {
	bounds  image.Rectangle
	colour  color.NRGBA
	isBlank bool // it has the cell's colour
	isFrame bool // it is small and can be seen, so a label has to fit it
}

func (f *sheetPainter) groundAt(p engine.Point) ground {
	top := ground{colour: f.colour(setup.CellPaint), isBlank: true}
	for _, g := range f.grounds {
		if layout.PointOf(p).In(g.bounds) {
			g.isFrame = g.isFrame || top.isFrame
			top = g
		}
	}
	return top
}

func (f *sheetPainter) label(d engine.Drawing) {
	below := f.groundAt(d.Points[0])
	if cell := f.cellForClue(d); cell != nil && !below.isFrame {
		cell.clue = f.middleClueOf(d)
		return
	}
	places := layout.PlacesOf(layout.Bounds(d))
	isOnLines := d.Above && !below.isFrame && d.Height <= largestDot && places.Dx()*places.Dy() > 1
	if isOnLines && utf8.RuneCountInString(d.Text) <= 2 && d.Height >= leastSign/2 {
		d.Height = max(d.Height, leastSign)
	}
	lines, at := f.limited(layout.LinesOf(d)), pointOf(d.Points[0])
	glyphs := f.spell(lines, float32(d.Height))
	patch := f.patchOf(d.Ink, asLine, f.placed(at, d.Angle, glyphs...)...)
	if d.Ink.A == 0 || len(glyphs) == 0 || layout.IsBlank(d.Ink) && below.isBlank { // at most it masks other drawings
		f.add(patch)
		return
	}
	if isOnLines { // which must not run through it
		least, most := joined(glyphs).Extent()
		margin := drawing.Point{X: 2, Y: 2}
		clearing := drawing.Rectangle(least.Towards(margin, -1), most.Towards(margin, 1))
		f.add(f.patchOf(white, asLine, f.placed(at, d.Angle, clearing)...))
	}
	if d.Height <= largestClue || !below.isBlank {
		patch.Colour = f.labelInk(d.Ink, below)
	}
	patch.Words = wordsOf(lines)
	f.add(patch)
}

func (f *sheetPainter) labelInk(ink color.NRGBA, below ground) color.NRGBA {
	own := opaque(legend.OnWhite(ink))
	if !below.isBlank && contrastOf(own, below.colour) >= readable { // such as white on a black dot
		return own
	}
	return withContrast(below.colour, f.adapted(ink, asLine), readable)
}

// A middleClue is a small label in a cell's middle, such as pencil marks that the author gives. Its cell draws it,
// and moves it to the top once the player writes there.
type middleClue struct {
	words       string
	ink         color.NRGBA
	face, small *fonts.Face
}

// cellForClue returns the cell of which a label can be the middleClue, or nil.
func (f *sheetPainter) cellForClue(d engine.Drawing) *cellLayout {
	const largest, longest = 42, 9
	at, lines := d.Points[0], layout.LinesOf(d)
	c, ok := f.CellAt(f.SpotAt(layout.PointOf(at)))
	isShortASCII := len(lines) == 1 && len(lines[0]) <= longest && len(lines[0]) == utf8.RuneCountInString(lines[0])
	isPlain := isShortASCII && d.Angle == 0 && d.Height <= largest && !layout.IsBlank(d.Ink)
	if !ok || f.printed || !isPlain || at != engine.MiddleOf(at.Place()) || f.Fog.Hides(c) || f.cellLayouts[c].labelled() {
		return nil
	}
	return &f.cellLayouts[c]
}

func (f *sheetPainter) middleClueOf(d engine.Drawing) middleClue {
	const width = 0.86 // of the cell
	words := layout.LinesOf(d)[0]
	fitted := func(height float64) *fonts.Face {
		return decorator{f.plan, f.font}.fittedFace(words, height, f.part(width).X)
	}
	ink := withContrast(f.colour(setup.CellPaint), f.adapted(d.Ink, asLine), readable)
	return middleClue{words, ink, fitted(float64(d.Height) / float64(layout.Cell)), fitted(labelHeight * 0.8)}
}

func (c cell) addClue(list *drawing.List) {
	if c.clue.words == "" {
		return
	}
	face, middle := c.clue.face, middleOf(c.whole)
	if c.Digit != engine.Empty || c.Notes|c.Corners|c.Possible != 0 || c.Room {
		face, middle.Y = c.clue.small, c.inner.Min.Y+c.part(0.13).Y
	}
	ground := c.colours.background
	text := centred(c.clue.words, face, middle, withContrast(ground, c.clue.ink, readable))
	c.addHalo(list, text, ground)
	list.Add(text)
}

package paint

import (
	"image/color"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view/layout"
	"tvsudoku/setup"
)

// These are lengths of drawings.
const (
	widestFineLine = 7
	smallestDot    = 12 // a thinner or a long box is a line
	largestDot     = 56
	leastShade     = 90 // a box of this size colours a cell
)

// A sheetPainter turns an author's drawings into patches of a plan.
type sheetPainter struct {
	*plan
	lettering
	patches []drawing.Patch
	grounds []ground // of the boxes so far
}

// pixelOf returns where a point of a drawing lies. The edges of cells lie in the middle of their lines.
func (p *plan) pixelOf(at drawing.Point) drawing.Point {
	corner := drawing.PointOf(p.origin.Add(times(p.Origin(), p.pitch)))
	return drawing.Point{
		X: corner.X + at.X*float32(p.pitch.X)/float32(layout.Cell),
		Y: corner.Y + at.Y*float32(p.pitch.Y)/float32(layout.Cell),
	}
}

func pointOf(p engine.Point) drawing.Point { return drawing.PointOf(layout.PointOf(p)) }

// placed turns some paths around the origin, moves that to a point of the board, and returns them in pixels.
func (p *plan) placed(at drawing.Point, degrees int, paths ...drawing.Path) (parts []drawing.Path) {
	for _, path := range paths {
		parts = append(parts, path.Mapped(func(q drawing.Point) drawing.Point { return p.pixelOf(at.Towards(q.Turned(degrees), 1)) }))
	}
	return parts
}

// widthOf keeps a line from getting too thin to see.
func (p *plan) widthOf(stroke engine.Length) float32 {
	return max(float32(stroke), float32(p.thin.Y*layout.Cell)/float32(p.pitch.Y))
}

func (f *sheetPainter) add(patches ...drawing.Patch) { f.patches = append(f.patches, patches...) }

// layer adds the drawings that lie above the grid's lines, or those below them.
func (f *sheetPainter) layer(above bool) {
	for _, d := range f.Drawings {
		switch {
		case d.Kind == engine.DrawnCage && !above: // the decorator has its line and its label
			f.cageFill(d)
		case d.Above != above:
		case d.Kind == engine.DrawnLine:
			f.line(d)
		case d.Kind == engine.DrawnBox:
			f.box(d)
		case d.Kind == engine.DrawnLabel:
			f.label(d)
		}
	}
}

func (f *sheetPainter) cageFill(d engine.Drawing) {
	var squares []drawing.Path
	for _, c := range f.shape.CellsAt(d.Points) {
		if d.Fill.A != 0 && f.Shows(c) {
			squares = append(squares, drawing.PathOf(f.cellLayouts[c].whole))
		}
	}
	f.add(f.patchOf(d.Fill, asShade, squares...))
}

func (f *sheetPainter) line(d engine.Drawing) {
	var points []drawing.Point
	for _, p := range slices.Compact(slices.Clone(d.Points)) {
		points = append(points, pointOf(p))
	}
	if d.Fill.A != 0 {
		f.add(f.patchOf(d.Fill, useOf(d), f.placed(drawing.Point{}, 0, drawing.Polygon(points...))...))
	}
	if d.Stroke == 0 {
		return
	}
	width, tip := f.widthOf(d.Stroke), points[len(points)-1]
	var strokes []drawing.Path
	if len(points) == 1 {
		strokes = append(strokes, drawing.Stroke(tip, tip, width))
	}
	for i, to := range points[1:] {
		strokes = append(strokes, drawing.Stroke(points[i], to, width))
	}
	if d.Head > 0 && len(points) > 1 {
		const slant = 0.6 // of a head's length, back and to the side
		_, back := drawing.Heading(tip, points[len(points)-2])
		reach, aside := slant*float32(d.Head), drawing.Point{X: -back.Y, Y: back.X}
		base := tip.Towards(back, reach)
		strokes = append(strokes,
			drawing.Stroke(tip, base.Towards(aside, reach), width), drawing.Stroke(tip, base.Towards(aside, -reach), width))
	}
	f.add(f.patchOf(d.Ink, inkUseOf(d), f.placed(drawing.Point{}, 0, strokes...)...))
}

// inkUseOf leaves a rim as it is if it only adds to its fill.
func inkUseOf(d engine.Drawing) colourUse {
	switch {
	case d.Ink == d.Fill:
		return useOf(d)
	case d.Stroke <= widestFineLine:
		return asFineLine
	}
	return asLine
}

// useOf returns what a drawing's fill is for.
func useOf(d engine.Drawing) colourUse {
	if size := layout.Bounds(d).Size(); min(size.X, size.Y) >= leastShade && !d.Round {
		return asShade
	}
	return asLine
}

// outlineOf returns a box around the origin, grown by a margin.
func outlineOf(d engine.Drawing, margin float32) drawing.Path {
	half := drawing.Point{X: float32(d.Width)/2 + margin, Y: float32(d.Height)/2 + margin}
	radius := min(half.X, half.Y)
	switch end := (drawing.Point{X: half.X - radius, Y: half.Y - radius}); {
	case radius <= 0:
		return ""
	case d.Round:
		return drawing.Stroke(drawing.Point{}.Towards(end, -1), end, 2*radius)
	}
	return drawing.Rectangle(drawing.Point{}.Towards(half, -1), half)
}

func (f *sheetPainter) box(d engine.Drawing) {
	at, half := pointOf(d.Points[0]), f.widthOf(d.Stroke)/2
	hole := outlineOf(d, -half).Mapped(func(p drawing.Point) drawing.Point { return drawing.Point{X: -p.X, Y: p.Y} })
	inside, around := f.placed(at, d.Angle, outlineOf(d, 0)), f.placed(at, d.Angle, outlineOf(d, half)+hole)
	fill, rim, seen := f.patchOf(d.Fill, useOf(d), inside...), drawing.Patch{}, f.adapted(d.Fill, useOf(d))
	if d.Stroke > 0 {
		rim = f.patchOf(d.Ink, inkUseOf(d), around...)
	}
	own, isDot := f.dotColour(d)
	if isDot {
		fill.Colour, seen = own, own
		hasOwnRim := d.Stroke > 0 && !isBlack(d.Ink) && !layout.IsBlank(d.Ink)
		if own == black && isDark(f.colour(setup.CellPaint)) && !hasOwnRim {
			rim = drawing.Patch{Parts: around, Colour: f.colour(setup.QuietTextPaint)}
		}
	}
	f.add(fill, rim)
	if d.Fill.A == 0xff || !layout.IsBlank(d.Fill) {
		isMask := layout.IsBlank(d.Fill) && (d.Stroke == 0 || layout.IsBlank(d.Ink))
		f.grounds = append(f.grounds, ground{
			bounds: layout.Bounds(d), colour: seen,
			isBlank: layout.IsBlank(d.Fill) && !isDot, isFrame: !isMask && min(d.Width, d.Height) < leastShade,
		})
	}
}

// dotColour returns black or white for a box that is so in every theme, since the rules call it that.
// A large white one is only a ground for a number, unless it has to be told from a black one.
func (f *sheetPainter) dotColour(d engine.Drawing) (_ color.NRGBA, isDot bool) {
	isBlackDot := func(d engine.Drawing) bool {
		size := min(d.Width, d.Height)
		isDot := size >= max(smallestDot, d.Width/2, d.Height/2) && (size < leastShade || d.Round)
		return d.Kind == engine.DrawnBox && isDot && isBlack(d.Fill)
	}
	if isBlackDot(d) {
		return black, true
	}
	isCounterpart := func(other engine.Drawing) bool {
		return other.Width == d.Width && other.Height == d.Height && isBlackDot(other)
	}
	isWhite := d.Fill.A == 0xff && layout.IsBlank(d.Fill) && d.Stroke > 0 && !layout.IsBlank(d.Ink)
	return white, isWhite && (max(d.Width, d.Height) <= largestDot || slices.ContainsFunc(f.Drawings, isCounterpart))
}

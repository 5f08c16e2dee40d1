package sudokupad

import (
	"cmp"
	"image/color"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
)

// CellPixels is the side of a cell in the unit of thicknesses, fonts and paths.
const CellPixels = 64

// Pixels converts SudokuPad's pixels to a Length. A positive count never rounds to 0.
func Pixels(count float64) engine.Length {
	if count > 0 {
		return max(1, authored.LengthOf(count/CellPixels))
	}
	return 0
}

// layers are SudokuPad's, from the back to the front. Drawings from "cell-grids" on cover the grid's lines.
var layers = []Word{
	"background", "underlay", "cell-colors", "arrows", "cages", "cell-highlights", "cell-grids", "cell-errors", "overlay",
}

// drawings returns all that the document draws except its cages, from the back to the front.
func (d document) drawings() []engine.Drawing {
	byLayer := make([][]engine.Drawing, len(layers)+1)
	add := func(target Word, drawings []engine.Drawing) {
		layer := slices.Index(layers, target)
		if layer < 0 {
			layer = len(layers) // one of those for the player's marks
		}
		for _, drawing := range drawings {
			drawing.Above = layer >= slices.Index(layers, "cell-grids")
			byLayer[layer] = append(byLayer[layer], drawing)
		}
	}
	for _, arrow := range d.Arrows {
		add(cmp.Or(arrow.Target, "arrows"), arrow.drawings(true))
	}
	dashes := 0
	for _, l := range d.Lines {
		drawings := l.drawings(false)
		if cut := l.dashed(drawings, dashLimit-dashes); cut != nil {
			drawings = cut
			dashes += len(cut)
		}
		add(cmp.Or(l.Target, "arrows"), drawings)
	}
	for _, f := range d.Underlays {
		add(cmp.Or(f.Target, "underlay"), f.Drawings())
	}
	for _, f := range d.Overlays {
		add(cmp.Or(f.Target, "overlay"), f.Drawings())
	}
	return slices.Concat(byLayer...)
}

// undrawn names what drawings leaves out.
func (d document) undrawn() (names []string) {
	for _, l := range d.Lines {
		if l.WayPoints == nil && l.D != "" && flattened(string(l.D)) == nil {
			names = append(names, engine.UndrawnPicture)
		}
	}
	for _, f := range slices.Concat(d.Underlays, d.Overlays) {
		if f.ImageURL != "" {
			names = append(names, engine.UndrawnPicture)
		}
	}
	return names
}

type line struct {
	WayPoints                      []point
	D                              Word // an SVG path
	Target, Color, Stroke, Fill    Word
	Thickness, HeadLength, Opacity Word
	StrokeWidth                    Word `json:"stroke-width"`
	Dashes                         Word `json:"stroke-dasharray"`
}

func (l line) drawings(isArrow bool) (drawings []engine.Drawing) {
	thickness := cmp.Or(l.Thickness, l.StrokeWidth).Or(1)
	if thickness == 1 {
		thickness = 2 // as SudokuPad draws it
	}
	d := authored.Line(nil, paint(cmp.Or(l.Stroke, l.Color), l.Opacity), Pixels(thickness))
	d.Fill = paint(l.Fill, l.Opacity)
	if isArrow {
		d.Head = cmp.Or(authored.LengthOf(l.HeadLength.Or(0)), Pixels(5*thickness))
	}
	paths := [][]point{l.WayPoints}
	if l.WayPoints == nil {
		paths = flattened(string(l.D))
	}
	if len(paths) > 1 && d.Fill.A > 0 {
		area := authored.Line(pointsOf(joined(paths)), color.NRGBA{}, 0)
		area.Fill, d.Fill = d.Fill, color.NRGBA{}
		drawings = append(drawings, area)
	}
	for _, path := range paths {
		d.Points = pointsOf(path)
		drawings = append(drawings, d)
	}
	return drawings
}

func pointsOf(path []point) (points []engine.Point) {
	for _, p := range path {
		points = append(points, authored.PointAt(p[0], p[1]))
	}
	return points
}

// paint returns a colour with an opacity from 0 to 1.
func paint(css, opacity Word) color.NRGBA {
	colour := authored.Colour(string(css))
	percent := max(0, min(authored.LengthOf(opacity.Or(1)), 100))
	colour.A = uint8(int(colour.A) * int(percent) / 100)
	if colour.A == 0 {
		return color.NRGBA{}
	}
	return colour
}

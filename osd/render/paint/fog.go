package paint

import (
	"image"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view/layout"
	"tvsudoku/setup"
)

// fog covers cells with stripes, so that it is not taken for an author's grey, and draws the grid over them again.
func (f *sheetPainter) fog(grid drawing.List) {
	const stripes = 3 // in a cell
	var squares, rims, hatching []drawing.Path
	var lines drawing.List
	for _, c := range f.Cells {
		if !f.Fog.Hides(c) {
			continue
		}
		whole := f.cellLayouts[c].whole
		covered := f.withRim(c)
		squares, rims = append(squares, drawing.PathOf(whole)), append(rims, drawing.PathOf(covered))
		hatching = append(hatching, scaled(hatch(stripes), drawing.PointOf(f.pitch), drawing.PointOf(whole.Min)))
		for _, line := range grid {
			ink := mix(line.(drawing.Rect).Colour, f.colour(setup.RegionLinePaint), 1, 3) // a thin line is as grey as the fog
			lines.Rect(line.Bounds().Intersect(covered), ink)
		}
	}
	f.add(f.patchOf(white, asShade, rims...), f.patchOf(rgb(0xdadada), asShade, squares...))
	f.add(f.patchOf(withAlpha(black, 0x12), asShade, hatching...))
	f.add(lines.Patches()...)
}

// withRim returns a cell, with a strip beside it where it has no neighbour: drawings often reach that far.
func (p *plan) withRim(c engine.Cell) image.Rectangle {
	covered, reach := p.cellLayouts[c].whole, p.part(float64(layout.Overhang)/float64(layout.Cell))
	for _, side := range layout.Sides {
		if _, ok := p.CellAt(p.Spot(c).Add(side)); !ok {
			covered = covered.Union(covered.Add(times(side, reach)))
		}
	}
	return covered
}

// hatch returns slanting stripes in a square whose side is 1. They go on in the next square.
func hatch(stripes int) (path drawing.Path) {
	width := 1 / float32(2*stripes)
	ends := func(sum float32) (low, high drawing.Point) {
		return drawing.Point{X: max(0, sum-1), Y: min(1, sum)}, drawing.Point{X: min(1, sum), Y: max(0, sum-1)}
	}
	for i := range 2 * stripes {
		low, high := ends(float32(2*i) * width)
		nextLow, nextHigh := ends(float32(2*i+1) * width)
		path += drawing.Polygon(low, high, nextHigh, nextLow)
	}
	return path
}

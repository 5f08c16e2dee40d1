package paint

import (
	"image"

	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view/layout"
	"tvsudoku/setup"
)

// addGrid draws each line in one piece. Made of the cells' shares, as on a screen, it would show seams.
func (p *plan) addGrid(list *drawing.List) {
	var borders drawing.List // they lie above the thin lines
	for _, along := range []image.Point{layout.Right, layout.Down} {
		across := image.Pt(along.Y, along.X)
		for first := (image.Point{}); first.X <= p.Size.X && first.Y <= p.Size.Y; first = first.Add(across) {
			start := first
			for spot := first; spot.X <= p.Size.X && spot.Y <= p.Size.Y; spot = spot.Add(along) {
				width := p.lineBetween(start, start.Sub(across))
				if p.lineBetween(spot, spot.Sub(across)) == width {
					continue
				}
				if width != (image.Point{}) {
					line := p.cover(image.Rectangle{start, spot}).Sub(width.Div(2))
					line.Max = line.Max.Add(width)
					if width == p.thick {
						borders.Rect(line, p.colour(setup.RegionLinePaint))
					} else {
						list.Rect(line, p.colour(setup.CellLinePaint))
					}
				}
				start = spot
			}
		}
	}
	list.Add(borders...)
}

// lineBetween returns the thickness of the line between two spots, if there is one.
func (p *plan) lineBetween(one, other image.Point) image.Point {
	if p.Border(one, other) {
		return p.thick
	}
	if _, ok := p.CellAt(one); ok {
		return p.thin
	}
	return image.Point{}
}

// corners fills the outer corners where a jigsaw's border turns.
func (d decorator) corners() (list drawing.List) {
	if !d.shape.Jigsaw() || d.hasSheet() {
		return nil
	}
	for _, c := range d.Cells {
		spot := d.Spot(c)
		left, up := spot.Add(layout.Left), spot.Add(layout.Up)
		if d.Border(spot, left) || d.Border(spot, up) || d.Border(spot, left.Add(layout.Up)) {
			joint := image.Rectangle{Max: d.thick}.Add(d.cellLayouts[c].whole.Min.Sub(d.thick.Div(2)))
			list.Rect(joint, d.colour(setup.RegionLinePaint))
		}
	}
	return list
}

package paint

import (
	"image"
	"image/color"
	"slices"

	"tvsudoku/osd/render/drawing"
)

// These lengths are multiples of an arrow's width.
const (
	headLength, headWidth = 4.5, 3.6
	dashLength, dashPitch = 2, 5
)

// An arrow bends, so that several along one line stay apart, and one between neighbours has room for its head.
type arrow struct {
	from, to     image.Point
	width        float32
	clearance    float32     // the distance that it keeps from both ends, so as not to hide the candidates there
	colour, edge color.NRGBA // the edge may be transparent
	dashed       bool
	toTheRight   bool // else it bends to its left
}

// centreLine returns points along the arrow, about a width apart.
func (a arrow) centreLine() (points []drawing.Point) {
	from, to := drawing.PointOf(a.from), drawing.PointOf(a.to)
	length, ahead := drawing.Heading(from, to)
	aside := drawing.Point{X: ahead.Y, Y: -ahead.X}
	bend := max(min(length/10, 2*a.clearance), 3*a.clearance-length/2)
	count := int((length+bend)/a.width) + 1
	if a.toTheRight {
		bend = -bend
	}
	for i := range count {
		share := float32(i) / float32(count)
		p := from.Towards(ahead, share*length).Towards(aside, 4*share*(1-share)*bend)
		behind, _ := drawing.Heading(from, p)
		before, _ := drawing.Heading(p, to)
		if min(behind, before) >= a.clearance {
			points = append(points, p)
		}
	}
	return points
}

func (a arrow) staysIn(r image.Rectangle) bool {
	return !slices.ContainsFunc(a.centreLine(), func(p drawing.Point) bool { return !image.Pt(int(p.X), int(p.Y)).In(r) })
}

func (a arrow) Bounds() (all image.Rectangle) {
	reach := int(headWidth*a.width) + 2
	for _, p := range a.centreLine() {
		all = all.Union(image.Rect(-reach, -reach, reach, reach).Add(image.Pt(int(p.X), int(p.Y))))
	}
	return all
}

func (a arrow) AddTo(list *drawing.List) {
	bounds, points := a.Bounds(), a.centreLine()
	if len(points) < 2 {
		return
	}
	for i, p := range points {
		points[i] = p.Towards(drawing.PointOf(bounds.Min), -1)
	}
	if a.edge.A != 0 {
		list.Add(drawing.Fill{Path: a.path(points, a.width/3), Origin: bounds.Min, Clip: bounds, Colour: a.edge})
	}
	list.Add(drawing.Fill{Path: a.path(points, 0), Origin: bounds.Min, Clip: bounds, Colour: a.colour})
}

// path returns the arrow's outline along some points, grown by a margin.
func (a arrow) path(points []drawing.Point, margin float32) drawing.Path {
	const underHead = 3 // points
	tip, shaft := points[len(points)-1], points[:max(1, len(points)-underHead)]
	_, ahead := drawing.Heading(shaft[len(shaft)-1], tip)
	base, aside := tip.Towards(ahead, -headLength*a.width-margin), drawing.Point{X: -ahead.Y, Y: ahead.X}
	half := headWidth*a.width/2 + 2*margin
	path := drawing.Polygon(base.Towards(aside, -half), tip.Towards(ahead, 2*margin), base.Towards(aside, half))
	for i := 1; i < len(shaft); i++ {
		if !a.dashed || (i-1)%dashPitch < dashLength {
			path += drawing.Stroke(shaft[i-1], shaft[i], a.width+2*margin)
		}
	}
	return path
}

package paint

import (
	"image"
	"image/color"
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// hint draws a board's outlined houses and links over its cells.
func (s *scene) hint(b view.Board, cells []cell, thickness image.Point) {
	for _, house := range b.Houses {
		var outline image.Rectangle
		for _, c := range house {
			outline = outline.Union(cells[c].whole)
		}
		if pitch := cells[0].whole.Size(); len(house) < b.Shape.Size() || outline.Dx()*outline.Dy() == len(house)*pitch.X*pitch.Y {
			s.add(frame{inset(outline, thickness.Div(-2)), thickness, s.colour(setup.WarningPaint)})
		} else {
			s.outline(house, cells, thickness)
		}
	}
	for _, l := range b.Links {
		middle := func(c logic.Candidate) image.Point {
			r := cells[c.Cell].section(c.Digit)
			return r.Min.Add(r.Max).Div(2)
		}
		clearance := cells[0].section(engine.Digit(1)).Dy() / 2
		s.add(link{middle(l.From), middle(l.To), max(2, thickness.Y/2), clearance, l.Kind, s.colour(setup.LinkPaint)})
	}
}

// outline follows the edge of a house that is no rectangle.
func (s *scene) outline(house []engine.Cell, cells []cell, thickness image.Point) {
	for _, c := range house {
		whole := cells[c].whole
		for _, step := range []image.Point{{-whole.Dx(), 0}, {whole.Dx(), 0}, {0, -whole.Dy()}, {0, whole.Dy()}} {
			if beside := whole.Add(step); !slices.ContainsFunc(house, func(other engine.Cell) bool { return cells[other].whole == beside }) {
				s.add(box{rect: inset(whole, thickness.Div(-2)).Intersect(inset(beside, thickness.Div(-2))), colour: s.colour(setup.WarningPaint)})
			}
		}
	}
}

// A link is a straight line that stops short of its ends, so as not to hide them.
type link struct {
	from, to         image.Point
	width, clearance int
	kind             logic.LinkKind
	colour           color.NRGBA
}

func (l link) bounds() image.Rectangle {
	return image.Rectangle{l.from, l.to}.Canon().Inset(-3 * l.width)
}

// draw leaves gaps in a weak link, and gives a forcing one a head.
func (l link) draw(c canvas) {
	dx, dy := float64(l.to.X-l.from.X), float64(l.to.Y-l.from.Y)
	length := math.Hypot(dx, dy)
	for along := l.clearance; float64(along+l.clearance) <= length; along++ {
		width := l.width + 1
		if left := int(length) - l.clearance - along; l.kind == logic.Forces && left < 6*l.width {
			width = max(width, 2*left/3)
		} else if l.kind == logic.Weak && along/(3*l.width)%2 == 1 {
			continue
		}
		share := float64(along) / length
		c.blend(c.stamps.of(disc, image.Pt(width, width)), l.from.Add(image.Pt(int(share*dx)-width/2, int(share*dy)-width/2)), l.colour)
	}
}

package paint

import (
	"image"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/layout"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// hint draws a board's outlined houses and links over its cells.
func (s *scene) hint(p *plan, b view.Board) {
	thickness := p.thick.Mul(2).Div(3)
	for _, house := range b.Houses {
		if !slices.ContainsFunc(house, func(c engine.Cell) bool { return !p.Shows(c) }) {
			s.outline(p, house, thickness)
		}
	}
	middle := func(c logic.Candidate) image.Point { return middleOf(p.section(&p.places[c.Cell], c.Digit)) }
	for _, l := range b.Links {
		if !p.Shows(l.From.Cell) || !p.Shows(l.To.Cell) {
			continue
		}
		s.Add(stroke{
			from: middle(l.From), to: middle(l.To), clearance: p.section(&p.places[0], 1).Dy() / 2,
			width: max(2, thickness.Y/2), colour: s.colour(setup.LinkPaint),
			dashed: l.Kind == logic.Weak, head: l.Kind == logic.Forces,
		})
	}
}

// outline frames some cells, and follows the edge of a house that is no rectangle.
func (s *scene) outline(p *plan, house []engine.Cell, thickness image.Point) {
	grown := func(r image.Rectangle) image.Rectangle { return inset(r, thickness.Div(-2)) }
	var all image.Rectangle
	for _, c := range house {
		all = all.Union(p.places[c].whole)
	}
	if len(house) < p.shape.Size() || all.Dx()*all.Dy() == len(house)*p.pitch.X*p.pitch.Y {
		s.Add(frame{grown(all), thickness, s.colour(setup.WarningPaint)})
		return
	}
	for _, c := range house {
		whole := grown(p.places[c].whole)
		for _, side := range layout.Sides {
			if !p.Covers(house, p.Spot(c).Add(side)) {
				s.Rect(whole.Intersect(whole.Add(times(side, p.pitch))), s.colour(setup.WarningPaint))
			}
		}
	}
}

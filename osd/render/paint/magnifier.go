package paint

import (
	"image"
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// The magnified cell's side grows in steps, so that it seldom changes with the panel's texts.
const magnifierStep, smallestMagnifier, largestMagnifier = 4.0, 12.0, 28.0

// toMagnify returns the board whose cursor's cell the panel shows again: in large print, unless a menu is open. Else it is nil.
func (s *scene) toMagnify(v view.View) *view.Board {
	if !s.style.LargeText || v.Board.Cursor == view.NoCursor || v.Panel.Rows != nil || v.Panel.Seats != nil {
		return nil
	}
	return &v.Board
}

// magnify draws the cursor's cell with its notes in what a panel has left empty, if that is enough.
func (s *scene) magnify(a area) {
	side := min(largestMagnifier, magnifierStep*math.Floor(min(a.w, a.h-2*gap)/magnifierStep))
	if s.magnified == nil || side < smallestMagnifier {
		return
	}
	b := *s.magnified
	look := b.Cells[b.Cursor]
	look.Dim, look.Room, look.Glow = false, false, 0
	key := s.keyOf(a.cutTop(side+gap).centred(side, side), b)
	key.cageLabel = s.cageLabel
	p := s.planned(key, s.newMagnifierPlan)
	c := cell{plan: p, cellLayout: &p.cellLayouts[0], Cell: look, colours: p.coloursOf(look, unrelated)}
	c.gathered = b.Gathered && look.Notes|look.Corners != 0
	c.picture = s.pictureIn(p, look.Digit)
	s.Add(cellBackground{p, c.cellLayout, c.colours.background, look.Possible}, c)
	if c.labelled() {
		s.Add(s.cornerOf(c))
	}
	s.Add(border(s.rect(p.area), s.line(gap), s.colour(setup.FocusPaint)))
}

// cageLabelAt returns the label of a cell's cage, if the board shows it.
func (p *plan) cageLabelAt(c engine.Cell) string {
	for _, one := range p.Decorations {
		if one.Form == engine.Cage && slices.Contains(one.Cells, c) && !p.Fog.Hides(c) && !p.Fog.Hides(one.Cells[0]) {
			return one.Label
		}
	}
	return ""
}

// newMagnifierPlan returns the plan of one cell with no decoration but its cage's label, inside the cursor's frame.
func (s *scene) newMagnifierPlan(key planKey) *plan {
	r := inset(s.rect(key.area), s.line(gap))
	p := &plan{planKey: key, pitch: r.Size(), thin: image.Pt(1, 1), cellLayouts: []cellLayout{{whole: r, lined: r, inner: r}}}
	if key.cageLabel != "" {
		decorator{p, s.bold}.label(0, key.cageLabel)
	}
	s.fitNumbers(p)
	return p
}

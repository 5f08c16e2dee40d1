package paint

import (
	"image"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// sightlines draws a hint's lines, which lie below the numbers that they pass.
func (s *scene) sightlines(p *plan, lines []view.Sightline) {
	if !p.calm { // a dark edge sets them off from the givens' bright cells
		s.addLines(p, lines, 0.12, setup.PatternTextPaint)
	}
	s.addLines(p, lines, 0.05, setup.LinkPaint)
}

// addLines takes a width as a fraction of a cell.
func (s *scene) addLines(p *plan, lines []view.Sightline, width float64, paint setup.Paint) {
	for _, l := range lines {
		if !p.Shows(l.From) && !p.Shows(l.To) || l.ByRule && paint != setup.LinkPaint { // wider dashes would be longer too
			continue
		}
		from, to := middleOf(p.cellLayouts[l.From].whole), middleOf(p.cellLayouts[l.To].whole)
		_, ahead := drawing.Heading(drawing.PointOf(from), drawing.PointOf(to))
		ring := p.part(0.45)
		from = from.Add(image.Pt(int(ahead.X*float32(ring.X)), int(ahead.Y*float32(ring.Y))))
		line := stroke{from: from, to: to, width: p.part(width).Y, colour: s.colour(paint), dashed: l.ByRule}
		s.Add(sightline{line, p.cover(image.Rectangle{Max: p.Size})})
	}
}

// A sightline ends at the edge of the grid that is shown.
type sightline struct {
	stroke
	board image.Rectangle
}

func (l sightline) AddTo(list *drawing.List) {
	var whole drawing.List
	l.stroke.AddTo(&whole)
	fill := whole[0].(drawing.Fill)
	fill.Clip = fill.Clip.Intersect(l.board)
	list.Add(fill)
}

// A blockMark is a ring around a number that is in the way, or a cross on a cell that is blocked.
type blockMark struct{ cell }

func (c blockMark) AddTo(list *drawing.List) {
	if c.Part == view.Blocker {
		c.addHighlight(list)
		return
	}
	room := c.room(c.cellLayout)
	cross := image.Rectangle{Max: c.part(0.36)}.Add(middleOf(room).Sub(c.part(0.18)))
	colour, width := c.colour(setup.WarningPaint), c.part(0.05)
	if c.Part == view.BlockedByRule {
		border(inset(cross, c.part(0.11).Mul(-1)), c.part(0.04), colour).AddTo(list)
	}
	rising := stroke{from: image.Pt(cross.Min.X, cross.Max.Y), to: image.Pt(cross.Max.X, cross.Min.Y)}
	for _, bar := range []stroke{{from: cross.Min, to: cross.Max}, rising} {
		bar.width, bar.colour = width.Y, colour
		bar.AddTo(list)
	}
}

// An answer is the number that a hint places, as large as any other.
type answer struct{ cell }

func (s *scene) answerIn(c cell) answer {
	c.Cell = view.Cell{Digit: c.Answer}
	c.colours = cellColours{s.colour(setup.PlacedPaint), s.colour(setup.PatternTextPaint)}
	c.gathered, c.highlight = false, engine.Empty
	c.picture = s.pictureIn(c.plan, c.Digit)
	return answer{c}
}

func (a answer) AddTo(list *drawing.List) {
	list.Rect(a.inner, a.colours.background)
	a.cell.AddTo(list)
}

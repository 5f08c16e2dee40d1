package authored

import (
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/step"
)

// isWhiteCover reports whether a drawing is white paint over the grid, with which setters hide places that are no cells.
func isWhiteCover(d engine.Drawing) bool {
	return d.Kind == engine.DrawnLine && d.Above && (d.Ink == White && len(edgesOf(d)) > 0 || d.Ink.A == 0 && d.Fill == White)
}

// fitted moves drawings onto our board and within its limits, and leaves out those of which nothing would be seen.
func (b *Board) fitted(drawings []engine.Drawing) (kept []engine.Drawing) {
	for _, d := range drawings {
		d.Text = shortened(printableLines(d.Text), engine.LabelLimit)
		if d.Kind == engine.DrawnCage {
			kept = append(kept, b.fittedCage(d)...)
			continue
		}
		points, anyNear := b.moved(d.Points)
		d.Points = slices.Compact(points)
		d.Angle %= 360
		for _, length := range []*engine.Length{&d.Stroke, &d.Head, &d.Width, &d.Height} {
			*length = max(0, min(*length, engine.LongestLength))
		}
		if d.Kind == engine.DrawnLine && len(d.Points) == 1 && len(points) > 1 { // its round ends make a dot
			dot := Disc(d.Points[0], d.Ink, d.Stroke)
			dot.Above = d.Above
			d = dot
		}
		if anyNear && isVisible(d) && b.Shape.CheckDrawing(d) == nil {
			kept = append(kept, d)
		}
	}
	return kept
}

// moved converts points to our board's coordinates, and clamps them to its margin. anyNear is false if all were clamped.
func (b *Board) moved(points []engine.Point) (moved []engine.Point, anyNear bool) {
	rows, columns := b.Shape.Extent()
	nearer := func(l engine.Length, cells int) engine.Length {
		return engine.Length(step.Clamp(int(l+engine.Margin), cells*int(engine.CellLength)+int(2*engine.Margin))) - engine.Margin
	}
	for _, p := range points {
		p.Y -= engine.Length(b.Corner.Row) * engine.CellLength
		p.X -= engine.Length(b.Corner.Column) * engine.CellLength
		near := engine.Point{Y: nearer(p.Y, rows), X: nearer(p.X, columns)}
		moved = append(moved, near)
		anyNear = anyNear || near == p
	}
	return moved, anyNear
}

func isVisible(d engine.Drawing) bool {
	if d.Kind == engine.DrawnLabel {
		return d.Text != "" && d.Ink.A > 0 && d.Height > 0
	}
	hasArea := d.Kind == engine.DrawnLine || d.Width > 0 && d.Height > 0
	return hasArea && (d.Fill.A > 0 || d.Ink.A > 0 && d.Stroke > 0)
}

// fittedCage draws a cage that our board cannot hold, such as in the margin, with lines and a label.
func (b *Board) fittedCage(d engine.Drawing) []engine.Drawing {
	var places []engine.Place
	for _, p := range d.Points {
		places = append(places, p.Place())
	}
	places = inOrder(setOf(places))
	if len(places) == 0 || d.Ink.A == 0 && d.Fill.A == 0 && d.Text == "" {
		return nil
	}
	d.Text = strings.ReplaceAll(d.Text, "\n", " ")
	d.Points, _ = b.moved(Middles(places))
	if b.Shape.CheckDrawing(d) == nil {
		return []engine.Drawing{d}
	}
	corner := PointAt(float64(places[0].Row)+0.2, float64(places[0].Column)+0.25)
	return b.fitted(append(Outline(places, d.Ink, 2), Label(corner, d.Text, Black, 22)))
}

// withCellColoursBehind keeps the colours of cells from covering the clues, which were drawn first.
func withCellColoursBehind(shape *engine.Shape) (*engine.Shape, error) {
	var colours, others []engine.Drawing
	annotations := shape.Annotations()
	for _, d := range annotations.Drawings {
		if d.Kind == engine.DrawnBox && !d.Above && !d.Round && min(d.Width, d.Height) >= engine.CellLength {
			colours = append(colours, d)
		} else {
			others = append(others, d)
		}
	}
	annotations.Drawings = append(colours, others...)
	return shape.Annotate(annotations)
}

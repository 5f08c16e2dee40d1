package paint

import (
	"image"
	"image/color"

	"tvsudoku/osd/render/drawing"
)

// A box is a filled rectangle with round corners.
type box struct {
	rect   image.Rectangle
	colour color.NRGBA
	radius image.Point
}

func (b box) Bounds() image.Rectangle { return b.rect }

// AddTo gives only the corners a path, since rectangles are much faster to fill.
func (b box) AddTo(list *drawing.List) {
	b.radius = image.Pt(min(b.radius.X, b.rect.Dx()/2), min(b.radius.Y, b.rect.Dy()/2))
	wide, tall := inset(b.rect, image.Pt(0, b.radius.Y)), inset(b.rect, image.Pt(b.radius.X, 0))
	list.Rect(wide, b.colour)
	list.Between(tall, wide, b.colour)
	round := disc.path(b.radius.Mul(2))
	for _, corner := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		reach := func(size image.Point) image.Point {
			return b.rect.Min.Add(times(corner, b.rect.Size().Sub(size)))
		}
		quarter := image.Rectangle{Max: b.radius}.Add(reach(b.radius))
		list.Add(drawing.Fill{Path: round, Origin: reach(b.radius.Mul(2)), Clip: quarter, Colour: b.colour})
	}
}

// pillIn returns a shape with round ends that fills a wide rectangle.
func pillIn(r image.Rectangle, colour color.NRGBA) drawing.Fill {
	radius := float32(r.Dy()) / 2
	from, to := drawing.Point{X: radius, Y: radius}, drawing.Point{X: float32(r.Dx()) - radius, Y: radius}
	return drawing.Fill{Path: drawing.Stroke(from, to, 2*radius), Origin: r.Min, Clip: r, Colour: colour}
}

// A frame fills a rectangle, but for a hole.
type frame struct {
	rect, hole image.Rectangle
	colour     color.NRGBA
}

// border returns the frame that runs along the inside of a rectangle.
func border(r image.Rectangle, thickness image.Point, colour color.NRGBA) frame {
	return frame{r, inset(r, thickness), colour}
}

func (f frame) Bounds() image.Rectangle  { return f.rect }
func (f frame) AddTo(list *drawing.List) { list.Between(f.rect, f.hole, f.colour) }

func inset(r image.Rectangle, by image.Point) image.Rectangle {
	return image.Rectangle{r.Min.Add(by), r.Max.Sub(by)}
}

func times(a, b image.Point) image.Point { return image.Pt(a.X*b.X, a.Y*b.Y) }

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

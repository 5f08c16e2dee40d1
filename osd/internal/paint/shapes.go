package paint

import (
	"image"
	"image/color"

	"tvsudoku/fonts"
)

// A box is a filled rectangle, with round corners if it has a radius.
type box struct {
	rect   image.Rectangle
	colour color.NRGBA
	radius image.Point
}

func (b box) bounds() image.Rectangle { return b.rect }

func (b box) draw(c canvas) {
	wide, tall := inset(b.rect, image.Pt(0, b.radius.Y)), inset(b.rect, image.Pt(b.radius.X, 0))
	c.fill(wide, b.colour)
	c.fillBetween(tall, tall.Intersect(wide), b.colour)
	if b.radius.X == 0 || b.radius.Y == 0 {
		return
	}
	round := c.stamps.of(disc, b.radius.Mul(2))
	for _, corner := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		reach := func(size image.Point) image.Point {
			room := b.rect.Size().Sub(size)
			return b.rect.Min.Add(image.Pt(corner.X*room.X, corner.Y*room.Y))
		}
		quarter := image.Rectangle{Max: b.radius}.Add(reach(b.radius))
		c.within(quarter).blend(round, reach(round.Rect.Size()), b.colour)
	}
}

// A backdrop fills the screen, but for a hole that the board covers anyway.
type backdrop struct {
	rect, hole image.Rectangle
	colour     color.NRGBA
}

func (b backdrop) bounds() image.Rectangle { return b.rect }
func (b backdrop) draw(c canvas)           { c.fillBetween(b.rect, b.hole, b.colour) }

// A frame is the rim of a rectangle.
type frame struct {
	rect      image.Rectangle
	thickness image.Point
	colour    color.NRGBA
}

func (f frame) bounds() image.Rectangle { return f.rect }
func (f frame) draw(c canvas)           { c.fillBetween(f.rect, inset(f.rect, f.thickness), f.colour) }

// hintVeil leaves the cells that a hint is not about readable.
const hintVeil = 5

// A veil darkens all that lies below it.
type veil struct {
	rect    image.Rectangle
	eighths uint16 // of the light get through
}

func (v veil) bounds() image.Rectangle { return v.rect }

func (v veil) draw(c canvas) {
	r, dim := v.rect.Intersect(c.clip), func(level uint8) uint8 { return uint8(uint16(level) * v.eighths / 8) }
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := c.row(r, y); len(row) > 0; row = row[4:] {
			row[0], row[1], row[2] = dim(row[0]), dim(row[1]), dim(row[2])
		}
	}
}

// A label is one line of text.
type label struct {
	text   string
	face   *fonts.Face
	pen    image.Point
	colour color.NRGBA
	ink    image.Rectangle
}

func (l label) bounds() image.Rectangle { return l.ink }
func (l label) draw(c canvas)           { c.write(l.text, l.face, l.pen, l.colour) }

// A sign is a figure stretched over a rectangle.
type sign struct {
	rect   image.Rectangle
	figure figure
	colour color.NRGBA
}

func (s sign) bounds() image.Rectangle { return s.rect }
func (s sign) draw(c canvas)           { c.blend(c.stamps.of(s.figure, s.rect.Size()), s.rect.Min, s.colour) }

// A fence is one cell's part of the dashed line around a cage.
type fence struct {
	whole, inner        image.Rectangle
	joined              [9]bool // the cell and those around it, row by row: whether they are in the cage
	margin, width, dash image.Point
	ink                 color.NRGBA
}

func (f fence) bounds() image.Rectangle { return f.inner }

func (f fence) draw(c canvas) {
	c = c.within(f.inner)
	in := inset(f.whole, f.margin)
	xs, ys := [4]int{f.whole.Min.X, in.Min.X, in.Max.X, f.whole.Max.X}, [4]int{f.whole.Min.Y, in.Min.Y, in.Max.Y, f.whole.Max.Y}
	// The margin cuts the cell into nine zones. The line runs between those inside and those outside.
	inside := func(row, column int) bool { return f.joined[3*row+column] && f.joined[3+column] && f.joined[3*row+1] }
	for a := range 3 {
		for b := range 2 {
			if inside(a, b) != inside(a, b+1) {
				for y := ys[a]; y < ys[a+1]; y += 2 * f.dash.Y {
					c.fill(image.Rect(0, y, f.width.X, min(y+f.dash.Y, ys[a+1])).Add(image.Pt(xs[b+1]-f.width.X/2, 0)), f.ink)
				}
			}
			if inside(b, a) != inside(b+1, a) {
				for x := xs[a]; x < xs[a+1]; x += 2 * f.dash.X {
					c.fill(image.Rect(x, 0, min(x+f.dash.X, xs[a+1]), f.width.Y).Add(image.Pt(0, ys[b+1]-f.width.Y/2)), f.ink)
				}
			}
		}
	}
}
